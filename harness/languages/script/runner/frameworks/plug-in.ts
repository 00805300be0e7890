/** Frameworks load plug-ins by path. Returns the path of this already loaded file, with `value` as its exports. */
export function asPlugIn(value: unknown): string {
  Object.assign(require.cache[__filename] ?? {}, { exports: value });
  return __filename;
}
