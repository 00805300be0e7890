import type { Fault } from "../../assignment/plugin/types.ts";
import type { Build } from "../../languages/toolchain.ts";
import { notRun } from "./faults.ts";

/** Counts how often each part has had to be stopped from outside. Each time is slow, so after a few it is not run. */
export class Cutoffs {
  private readonly faults = new Map<string, Fault[]>();

  constructor(
    private readonly build: Build,
    private readonly most = 3,
  ) {}

  whyNotRun(part: string): Fault | undefined {
    const faults = this.faults.get(part) ?? [];
    return this.build.unbuilt[part] ?? (faults[0] && faults.length >= this.most ? notRun(faults[0]) : undefined);
  }

  add(part: string, fault: Fault | undefined): void {
    if (fault) this.faults.set(part, [...(this.faults.get(part) ?? []), fault]);
  }
}

export const isSlowToStop = (fault: Fault | undefined): boolean =>
  fault?.kind === "timeout" || fault?.kind === "memory";
