// Chosen files as attachments. WTHOR's games have their names in two other files.
import type { Attached } from './messages';

const NAME_FILES = ['.jou', '.trn'];

export interface Parcel {
  label: Omit<Attached, 'rules'>;
  attachment: Blob;
}

function stemOf({ name }: File): string {
  return name.toLowerCase().replace(/\.[^.]*$/, '');
}

function ofKind(files: File[], extension: string): File[] {
  return files.filter(({ name }) => name.toLowerCase().endsWith(extension));
}

/** Files of names that come alone are left for the engine to refuse. */
export function parcelsOf(files: File[]): Parcel[] {
  const names = NAME_FILES.map((extension) => ofKind(files, extension));
  const games = files.filter((file) => !names.flat().includes(file));
  return (games.length > 0 ? games : files).map((file) => {
    const beside = (games.length > 0 ? names : []).flatMap(
      (kind) => kind.find((each) => stemOf(each) === stemOf(file)) ?? kind[0] ?? [],
    );
    return {
      label: { name: file.name, beside: beside.map(({ name, size }) => ({ name, size })) },
      attachment: new Blob([...beside, file]),
    };
  });
}

/** Empty unless names are missing. */
export function namesAdvice(files: File[]): string {
  const isNameless = ofKind(files, '.wtb').length > 0 && ofKind(files, '.jou').length === 0;
  return isNameless ? 'For the names, choose WTHOR.JOU and WTHOR.TRN together with the games.' : '';
}
