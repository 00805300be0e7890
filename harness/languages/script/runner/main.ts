/** Runs all the cases of one TypeScript or JavaScript submission, inside the sandbox. */
import { writeFileSync, writeSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { compileFunction } from "node:vm";
import type { Driver } from "../../../plugin.ts";
import type { RawFault } from "../../../run/protocol.ts";
import { decode, nextLine, reply, settings } from "./channel.ts";
import { studentModule } from "./exports.ts";
import { faultOf } from "./faults.ts";
import { loadEntry, type Payload } from "./modules.ts";
import { runProgram } from "./program.ts";
import { allow, ending, taken } from "./steps.ts";
import { installStandIns, resetSurroundings } from "./surroundings.ts";

const exit = process.exit.bind(process);

let payload: Payload = { entries: {}, modules: [] };
let makeDriver: Driver;
let showsPrints = false;
let current: { part: string; budget: number; driver?: ReturnType<Driver> } = { part: "", budget: 0 };

let text = "";
const append = (piece: string): void => {
  text += piece;
};

function answer(request: string): void {
  let fault: RawFault | undefined;
  text = "";
  allow(current.budget);
  try {
    const entry = payload.entries[current.part] ?? "";
    current.driver ??= makeDriver(studentModule(loadEntry(payload.modules, entry, false), entry), current.part);
    current.driver(request, append);
  } catch (thrown) {
    fault = ending() ?? faultOf(thrown);
  }
  reply(taken(), text, ending() ?? fault, fault?.kind === "memory");
}

async function obey(line: string): Promise<void> {
  const [word, ...fields] = line.startsWith("load ") ? ["load", line.slice(5)] : line.split(" ");
  if (word === "hello") {
    settings.marker = fields[0] ?? "";
    settings.flushesEach = true;
    reply(0, "ready");
    settings.flushesEach = fields[1] === "true";
    showsPrints = fields[2] === "true";
  } else if (word === "load") {
    payload = JSON.parse(fields[0] ?? "");
    const module = { exports: { default: makeDriver } };
    compileFunction(payload.driver ?? "", ["module", "require"])(module, require);
    makeDriver = module.exports.default;
  } else if (word === "case") {
    current = { part: fields[0] ?? "", budget: Number(fields[1]) };
    resetSurroundings(showsPrints);
  } else if (word === "file") {
    writeFileSync(decode(fields[0]), decode(fields[1]));
  } else {
    resetSurroundings(true, decode(fields[0]));
    const args = fields.slice(1).map((field) => decode(field).toString());
    const { steps, fault, isLast } = await runProgram(
      payload.modules,
      payload.entries[current.part] ?? "",
      args,
      current.budget,
    );
    reply(steps, "", fault, isLast);
  }
}

async function serve(): Promise<void> {
  Error.stackTraceLimit = 30;
  // Each case makes new classes, so optimising early or deeply is wasted work. Later Nodes have other flags.
  if (process.version.startsWith("v20."))
    setFlagsFromString("--interrupt-budget=500000 --max-inlined-bytecode-size-cumulative=200");
  installStandIns();
  // A module's promises are not graded, kept or broken.
  process.on("unhandledRejection", () => {});
  for (;;) {
    const line = nextLine();
    if (line.startsWith("?")) answer(line.slice(1));
    else await obey(line);
  }
}

serve().catch((error: unknown) => {
  writeSync(2, `${error instanceof Error ? error.stack : error}\n`);
  exit(1);
});
