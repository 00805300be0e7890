import type { Fault, Reply } from "../../assignment/plugin/types.ts";
import { type Complaint, isWithin, type TestName, type TestResult } from "../../assignment/unit-tests/results.ts";

const NO_COMPLAINT: Complaint = { message: "", expected: "", actual: "", frames: [] };

/** Gathers one file's results, over as many processes as it takes. */
export class TestResults {
  private readonly known = new Map<string, { result: TestResult; fault?: Fault; steps?: number }>();

  /** Whether tests that are not wanted are kept too. Where only some are asked for, the runner may stop the others. */
  keepsOthers = true;

  constructor(private readonly wanted?: readonly string[]) {}

  get remaining(): string[] {
    return this.wanted?.filter((id) => !this.known.has(id)) ?? [];
  }

  has(id: string): boolean {
    return this.known.has(id);
  }

  get size(): number {
    return this.known.size;
  }

  /** What goes wrong in a class or a `describe` goes wrong for each of its tests that has no result yet. */
  add(result: TestResult, fault?: Fault, steps?: number): void {
    const isContainer = result.title === "";
    if (isContainer && result.outcome === "passed") return;
    if (!isContainer && !this.keepsOthers && !this.wanted?.includes(result.id)) return;
    const ids = isContainer && this.wanted ? this.remaining.filter((id) => isWithin(id, result.id)) : [result.id];
    for (const id of ids) if (!this.known.has(id)) this.known.set(id, { result, fault, steps });
  }

  /** Without a test or a container, all that are left. */
  blame(fault: Fault, test: TestName = { id: "", title: "", labels: [] }): void {
    this.add({ ...test, outcome: "failed", complaint: NO_COMPLAINT }, fault);
  }

  /** The wanted ones first, in their order. */
  replies(listsSteps = false): Reply[] {
    return [...new Set([...(this.wanted ?? []), ...this.known.keys()])].map((id) => {
      const { result, fault, steps } = this.known.get(id) ?? {};
      return { text: JSON.stringify(listsSteps ? { ...result, steps } : result), fault };
    });
  }
}
