import { InputError } from "../errors.ts";
import type { Fault } from "./plugin/types.ts";

export const describeFault = ({ kind, place, message }: Fault): string =>
  place && kind !== "unbuilt" ? `${place.file}:${place.line}: ${message}` : message;

/** The instructor's own solution went wrong, so nothing can be recorded. */
export class ReferenceFailure extends InputError {
  constructor(
    message: string,
    readonly faults: readonly Fault[],
  ) {
    super(message);
  }

  static on(name: string, fault: Fault): ReferenceFailure {
    return new ReferenceFailure(`The reference failed on "${name}". ${describeFault(fault)}`, [fault]);
  }
}
