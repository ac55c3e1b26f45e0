// What the board keeps from visit to visit.
import type { Shelf } from '../engine/messages';

export function recall(shelf: Shelf): string {
  return localStorage.getItem(`outflank.shelf.${shelf}`) ?? '';
}

export function keep(shelf: Shelf, line: string): true {
  const earlier = shelf === 'address' || shelf === 'recent' ? '' : recall(shelf);
  localStorage.setItem(`outflank.shelf.${shelf}`, `${earlier}${line}\n`);
  return true;
}
