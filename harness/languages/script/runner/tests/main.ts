/** Runs files of unit tests against one TypeScript or JavaScript submission, inside the sandbox. */
import { writeSync } from "node:fs";
import { restartChance, seedCrypto } from "../chance.ts";
import { makeChanges, offerChanges, reachedHosts } from "../changes.ts";
import { decode, layFile, nextLine, reply, settings } from "../channel.ts";
import { chargeScans } from "../scans.ts";
import { installStandIns, resetSurroundings } from "../surroundings.ts";
import { Attempts } from "./attempt.ts";
import { watchBuiltIns } from "./built-ins.ts";
import { collect } from "./collect.ts";
import { tell } from "./events.ts";
import { makeExpect } from "./expect.ts";
import type { TestPayload } from "./payload.ts";
import { type Run, runSuite } from "./run.ts";

/** Early, since a loop that fills the memory does so long before it has spent its steps. */
const FIRST_SIGHTING = 64;

const exit = process.exit.bind(process);
const attempts = new Attempts();
let payload: TestPayload;
const expecting = makeExpect(() => payload.dialect);

/** What could be left for the next file where no check would see it: in a module of Node's, a timer or the matchers. */
const MAY_LEAVE_TRACES =
  /\bprocess\b|\bunref\b|\.(extend|addEqualityTesters)\(|require\((?!"(\.|vitest"|@jest\/globals"|(node:)?(test|assert(\/strict)?)"))/;

/** The frameworks give each file a fresh start. So the next gets this process only if that makes no difference. */
async function runFile([steps, budgets = "", chargesScans, runaways, ...ids]: string[], seed: number): Promise<void> {
  const [testCode = "", workCode = ""] = [payload.tests, payload.work].map((modules) =>
    Object.values(modules)
      .map(({ code }) => code)
      .join("\n"),
  );
  // A test that listens to the stream needs the real console.
  resetSurroundings(false, undefined, /\bstd(out|err)\b/.test(testCode));
  restartChance(seed);
  if (payload.usesCrypto) seedCrypto();
  chargeScans(chargesScans === "true");
  attempts.allowance = {
    firstSteps: Math.ceil(Number(steps) / FIRST_SIGHTING),
    budgets: budgets.split(",").map(Number),
    runaways: decode(runaways).toString().split("\n"),
  };
  const run: Run = {
    ...{ dialect: payload.dialect, attempts, expecting, imported: new Map(), afterwards: [] },
    ids: ids.map((id) => decode(id).toString()),
  };
  const assert = /assert|node:test/.test(testCode) ? require("node:assert") : {};
  const isUnchanged = watchBuiltIns(testCode, {
    assert,
    "assert.strict": assert.strict ?? {},
    util: require("node:util"),
  });

  attempts.renewSteps();
  const root = await collect(payload, run);
  if (root) await runSuite(root, run);
  const isIdle = !attempts.hasStopped && process.getActiveResourcesInfo().length === 0;
  tell("done", [], undefined, !(isIdle && isUnchanged()) || MAY_LEAVE_TRACES.test(testCode + workCode));
}

async function serve(): Promise<void> {
  const [, marker = "", , , seed] = nextLine().split(" ");
  Object.assign(settings, { marker, flushesEach: true });
  reply(0, "ready");
  offerChanges();
  installStandIns();
  for (;;) {
    const line = nextLine();
    const [word, ...fields] = line.startsWith("load ") ? ["load"] : line.split(" ");
    if (word === "load") payload = JSON.parse(line.slice("load ".length));
    else if (word === "file") layFile(fields);
    else if (word === "changes") makeChanges(fields);
    else if (word === "reached") reply(0, reachedHosts());
    else await runFile(fields, Number(seed));
  }
}

serve().catch((error: unknown) => {
  writeSync(2, `${error instanceof Error ? error.stack : error}\n`);
  exit(1);
});
