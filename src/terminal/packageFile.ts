/** A file of this package. This module lies two folders down in every build. */
export function packageFile(path: string): URL {
  return new URL(`../../${path}`, import.meta.url);
}
