import { setFlagsFromString } from "node:v8";

export function tuneEngine(): void {
  Error.stackTraceLimit = 30;
  // Each case makes new classes, so optimising early or deeply is wasted work. Later Nodes have other flags.
  if (process.version.startsWith("v20."))
    setFlagsFromString("--interrupt-budget=500000 --max-inlined-bytecode-size-cumulative=200");
}
