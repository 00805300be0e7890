/** Runs all the cases of one TypeScript or JavaScript submission, inside the sandbox. */

import { writeSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import type { Driver } from "../../../assignment/plugin/types.ts";
import type { RawFault } from "../../protocol.ts";
import { encode } from "./answer.ts";
import { callDriver } from "./calls.ts";
import { coveredSwitches, exposeSwitches, makeChanges } from "./changes.ts";
import { decode, nextLine, receiveFile, reply, settings } from "./channel.ts";
import { studentModule } from "./exports.ts";
import { faultOf, traceFilesOnDisk } from "./faults.ts";
import { ownGlobals, swapGlobals } from "./globals.ts";
import { loadEntry, type Payload } from "./modules.ts";
import { shortenPauses } from "./pauses.ts";
import { runProgram } from "./program.ts";
import { chargeScans } from "./scans.ts";
import { restartRandom, seedCrypto } from "./seeded-random.ts";
import { allow, ending, exposeStepCounters, taken } from "./steps.ts";
import { installStandIns, printedErrors, resetSurroundings, wasReadAtOnce } from "./surroundings.ts";
import type { Typist } from "./typing.ts";

interface Case {
  part: string;
  budget: number;
  laterBudget: number;
  driver?: ReturnType<Driver>;
  /** Gives the entry's exports, or throws what loading it threw. */
  load?(): unknown;
  /** Why the work did not load. It would fail in the same way for each request. */
  unloaded?: RawFault;
  /** The globals that this case had created when it was last suspended. */
  globals?: Record<string, unknown>;
}

const exit = process.exit.bind(process);

let payload: Payload = { entries: {} };
let makeDriver: Driver = callDriver;
let showsPrints = false;
let seed = 0;
let typist: Typist | undefined;
let current: Case = { part: "", budget: 0, laterBudget: 0 };
let open: Case[] = [];

let text = "";
const append = (piece: string): void => {
  text += piece;
};

const entry = (): Payload["entries"][string] => payload.entries[current.part] ?? { path: "", source: "" };

async function loader(): Promise<() => unknown> {
  const [{ path, isEsm }, { modules }] = [entry(), payload];
  if (modules) return () => loadEntry(modules, path, false);
  if (!isEsm) return () => require(resolve(path));
  try {
    const exports: unknown = await import(pathToFileURL(path).href);
    return () => exports;
  } catch (thrown) {
    return () => {
      throw thrown;
    };
  }
}

function answer(request: string): void {
  let fault: RawFault | undefined;
  text = "";
  try {
    current.driver ??= makeDriver(studentModule(current.load?.(), entry().source), current.part);
    current.driver(request, append);
  } catch (thrown) {
    fault = ending() ?? faultOf(thrown);
  }
  fault = ending() ?? fault;
  if (!current.driver) current.unloaded = fault;
  if (fault?.kind === "endless") current.budget = current.laterBudget;
  reply(taken(), text, fault, fault?.kind === "memory");
}

function openCase([part = "", budget, laterBudget, scans]: readonly string[]): void {
  current = { part, budget: Number(budget), laterBudget: Number(laterBudget) };
  open.push(current);
  chargeScans(scans === "true");
  resetSurroundings(showsPrints);
  restartRandom(seed);
}

function resume(number: number): void {
  const present = ownGlobals();
  current.globals = present;
  current = open[number] ?? current;
  swapGlobals(present, current.globals ?? {});
}

async function handle(line: string): Promise<void> {
  const [word, ...fields] = line.startsWith("load ") ? ["load", line.slice(5)] : line.split(" ");
  if (word === "hello") {
    settings.marker = fields[0] ?? "";
    settings.flushesEach = true;
    reply(0, "ready");
    settings.flushesEach = fields[1] === "true";
    showsPrints = fields[2] === "true";
    seed = Number(fields[3]);
  } else if (word === "load") {
    payload = JSON.parse(fields[0] ?? "");
    const module = { exports: { default: makeDriver } };
    compileFunction(payload.driver ?? "", ["module", "require"])(module, require);
    makeDriver = module.exports.default;
    if (payload.usesCrypto) seedCrypto();
    if (!payload.modules) traceFilesOnDisk();
  } else if (word === "case" || word === "beside") {
    if (word === "case") open = [];
    else current.globals = ownGlobals();
    openCase(fields);
  } else if (word === "apart") {
    reply(0, "true");
  } else if (word === "changes") {
    makeChanges(fields);
  } else if (word === "covered") {
    reply(0, coveredSwitches());
  } else if (word === "file") {
    receiveFile(fields);
  } else if (word === "typed") {
    typist = (await import("./typing.ts")).typeInput(() => reply(0, ""));
  } else {
    const input = decode(fields[1]);
    resetSurroundings(true, input);
    typist?.begin(input);
    restartRandom(seed);
    const args = fields.slice(2).map((field) => decode(field).toString());
    const ran = await runProgram(
      payload.modules ?? {},
      entry().path,
      args,
      current.budget,
      fields[0] === "true",
      typist,
    );
    const told = [encode(printedErrors()), ran.files, wasReadAtOnce() ? "at-once" : ""];
    reply(ran.steps, told.join(" "), ran.fault, ran.isLast);
  }
}

async function serve(): Promise<void> {
  exposeStepCounters();
  exposeSwitches();
  shortenPauses();
  installStandIns();
  // A module's promises are not graded, so rejections are ignored.
  process.on("unhandledRejection", () => {});
  for (;;) {
    const line = nextLine();
    if (line.startsWith("?")) {
      allow(current.budget);
      current.load ??= await loader();
      if (current.unloaded) reply(0, "", current.unloaded);
      else answer(line.slice(1));
    } else if (line.startsWith("resume ")) resume(Number(line.slice(7)));
    else await handle(line);
  }
}

serve().catch((error: unknown) => {
  writeSync(2, `${error instanceof Error ? error.stack : error}\n`);
  exit(1);
});
