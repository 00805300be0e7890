import { setFlagsFromString } from "node:v8";

/** Each case makes new classes, so optimising early or deeply is wasted work. A program's runs are the shortest. */
const FLAGS = {
  module: "--interrupt-budget=500000 --max-inlined-bytecode-size-cumulative=200",
  program: "--interrupt-budget=2000000",
};

export function tuneEngine(kind: keyof typeof FLAGS): void {
  Error.stackTraceLimit = 30;
  // Later Nodes have other flags.
  if (process.version.startsWith("v20.")) setFlagsFromString(FLAGS[kind]);
}
