// Caches belong to an origin, which may hold several copies of the site.

export function dataCacheName(folder: string): string {
  return `outflank data ${folder}`;
}

export function pageCacheName(folder: string, build: string): string {
  return `outflank page ${folder} ${build}`;
}
