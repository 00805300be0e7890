const pending: (() => unknown)[] = [];

/** Like `afterAll`, for helpers. A worker loads them once for many files, so their own hooks would run only once. */
export const afterFile = (tidy: () => unknown): void => void pending.push(tidy);

export async function endFile(): Promise<void> {
  for (const tidy of pending.splice(0).reverse()) await tidy();
}
