/** Runs a test of our own on each framework, outside the sandbox, so that the code which tests need gets compiled. */
import { noteGivenGlobals } from "../globals.ts";
import { keepCompiledCode } from "./bundles.ts";
import { Monitor } from "./monitor.ts";
import type { FileRequest } from "./payload.ts";
import { runQuickly } from "./quick.ts";

const REQUEST: FileRequest = {
  steps: 1,
  budgets: { "": [1] },
  chargesScans: false,
  runaways: [],
  ids: [],
  cuts: {},
  seed: 1,
  listens: false,
  isTrial: false,
};
const CODE = `describe("a", () => {
  beforeEach(() => {});
  it.each([1])("b %i", (n) => { expect(n).toBe(1); expect([{ n }]).toEqual([{ n }]); });
  it("c", () => expect([1]).toEqual([2]));
});`;

export async function warmUp(): Promise<void> {
  noteGivenGlobals();
  const tests = { "warm-up": { source: "warm-up", code: CODE, map: "", awaits: false } };
  for (const framework of ["vitest", "jest"] as const) {
    const payload = {
      framework,
      path: "warm-up",
      tests,
      work: {},
      links: {},
      awaiting: [],
      layout: { tests: ".", solution: "." },
      runsText: false,
      functions: {},
      usesCrypto: false,
      isWorkSecret: false,
    };
    await runQuickly(payload, REQUEST, new Monitor(REQUEST));
  }
  keepCompiledCode();
}
