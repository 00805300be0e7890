/** Runs one file of unit tests against one TypeScript or JavaScript submission, inside the sandbox. */
import { writeSync } from "node:fs";
import { restartChance, seedCrypto } from "../chance.ts";
import { decode, nextLine, reply, settings } from "../channel.ts";
import { chargeScans } from "../scans.ts";
import { installStandIns, resetSurroundings } from "../surroundings.ts";
import { Attempts } from "./attempt.ts";
import { watchBuiltIns } from "./built-ins.ts";
import { collect } from "./collect.ts";
import { tell } from "./events.ts";
import { makeExpect } from "./expect.ts";
import type { TestPayload } from "./payload.ts";
import { type Run, runSuite } from "./run.ts";

const exit = process.exit.bind(process);

async function serve(): Promise<void> {
  const [, marker = "", , , seed] = nextLine().split(" ");
  Object.assign(settings, { marker, flushesEach: true });
  reply(0, "ready");
  const payload: TestPayload = JSON.parse(nextLine().slice("load ".length));
  const [, firstSteps, budgets = "", chargesScans, ...ids] = nextLine().split(" ");
  const testCode = Object.values(payload.tests)
    .map(({ code }) => code)
    .join("\n");

  Error.stackTraceLimit = 30;
  installStandIns();
  // A test that listens to the stream needs the real console.
  if (!/\bstd(out|err)\b/.test(testCode)) resetSurroundings(false);
  restartChance(Number(seed));
  if (payload.usesCrypto) seedCrypto();
  chargeScans(chargesScans === "true");
  const run: Run = {
    dialect: payload.dialect,
    attempts: new Attempts(Number(firstSteps), budgets.split(",").map(Number)),
    expecting: makeExpect(payload.dialect),
    ids: ids.map((id) => decode(id).toString()),
    imported: new Map(),
    afterwards: [],
  };
  const assert = /assert|node:test/.test(testCode) ? require("node:assert") : {};
  watchBuiltIns(testCode, { assert, "assert.strict": assert.strict ?? {}, util: require("node:util") });

  run.attempts.renewSteps();
  const root = await collect(payload, run);
  if (root) await runSuite(root, run);
  tell("done", [], undefined, true);
}

serve().catch((error: unknown) => {
  writeSync(2, `${error instanceof Error ? error.stack : error}\n`);
  exit(1);
});
