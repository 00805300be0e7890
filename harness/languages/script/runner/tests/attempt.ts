/** Runs a piece of a test until it ends, in whatever way. */
import type { RawFault } from "../../../protocol.ts";
import { allow, allowGrowth, ending } from "../steps.ts";
import { tell } from "./events.ts";

export type Trouble = { stop: RawFault } | { thrown: unknown };

// A test may fake the timers.
const { setImmediate } = globalThis;
const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

export class Attempts {
  /** As languages/test-protocol.ts describes. */
  allowance = { firstSteps: 0, budgets: [0], runaways: [""] };
  hasStopped = false;
  private interrupt: (trouble: Trouble) => void = () => {};

  constructor() {
    process.on("uncaughtException", (thrown) => this.interrupt({ thrown }));
    process.on("unhandledRejection", (thrown) => {
      if (isAssertion(thrown)) this.interrupt({ thrown });
    });
    process.on("beforeExit", () => {
      const thrown = new Error("The test never finishes: it waits for a promise or a callback that never comes.");
      setImmediate(() => this.interrupt({ thrown: Object.assign(thrown, { name: "AssertionError" }) }));
    });
  }

  renewSteps(): void {
    const { firstSteps, budgets, runaways } = this.allowance;
    const stop = ending();
    if (stop?.kind === "endless") runaways.push(`${stop.file}:${stop.line}`);
    this.hasStopped ||= stop !== undefined;
    allow(firstSteps, (stop) => this.interrupt({ stop }));
    allowGrowth(budgets[0] ?? 0, (loop) => {
      tell("seen", [], loop);
      const earlier = runaways.filter((place) => place === `${loop.file}:${loop.line}`).length;
      return budgets[Math.min(earlier, budgets.length - 1)] ?? 0;
    });
  }

  /** For a piece that cannot wait, in the course of another. */
  runNow(piece: () => unknown): Trouble | undefined {
    const outer = this.interrupt;
    let trouble: Trouble | undefined;
    this.interrupt = () => {};
    try {
      piece();
    } catch (thrown) {
      trouble = { thrown };
    }
    this.interrupt = outer;
    const stop = ending();
    if (stop) this.renewSteps();
    return stop ? { stop } : trouble;
  }

  /** Resolves to nothing if all went well. */
  async run(piece: () => unknown): Promise<Trouble | undefined> {
    const outer = this.interrupt;
    const trouble = await new Promise<Trouble | undefined>((resolve) => {
      this.interrupt = resolve;
      // A failed assertion that nothing awaits is heard of a turn later.
      (async () => piece())()
        .then(nextTurn)
        .then(
          () => resolve(undefined),
          (thrown: unknown) => resolve({ thrown }),
        );
    });
    this.interrupt = outer;
    const stop = ending();
    if (!stop) return trouble;
    // What was under way unwinds before there are steps again.
    await nextTurn();
    this.renewSteps();
    return { stop };
  }
}

export const isAssertion = (thrown: unknown): thrown is Error & { expected?: unknown; actual?: unknown } =>
  thrown instanceof Error && (thrown.name.endsWith("AssertionError") || "expected" in thrown);
