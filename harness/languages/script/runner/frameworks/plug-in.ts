/** Frameworks take a plug-in by its file's path. This runner's own file serves, as it is loaded already. */
export function asPlugIn(value: unknown): string {
  Object.assign(require.cache[__filename] ?? {}, { exports: value });
  return __filename;
}
