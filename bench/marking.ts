import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { median } from "es-toolkit";
import { execa } from "execa";
import { chromium } from "playwright-core";
import type { Assignment } from "../harness/assignment/assignment.ts";
import { chromiumPath, NO_CHROMIUM } from "../tests/views/pages/browsers.ts";
import { makeUpClass } from "./made-up-class.ts";
import { GRADEHOUND, milliseconds } from "./measure.ts";

const SAVES = 61;
const MANUAL = [
  { id: "style", title: "Style", points: 10 },
  { id: "design", title: "Design", points: 10 },
];

export interface MarkingTimes {
  regrade: number;
  exported: number;
  /** From a key to the new mark on the page. */
  save: number;
}

/** One marker has given everyone two items, so that their file is as long as it gets. */
export async function timeMarking(assignment: Assignment, size: number, scratch: string): Promise<MarkingTimes> {
  const [folder, work, out] = [join(scratch, "assignment"), join(scratch, "class"), join(scratch, "results")];
  cpSync(assignment.folder, folder, { recursive: true });
  const settings: object = JSON.parse(readFileSync(join(folder, "assignment.json"), "utf8"));
  const [reference, samples] = [assignment.reference, assignment.samples].map(
    (path) => path && resolve(assignment.folder, path),
  );
  writeFileSync(join(folder, "assignment.json"), JSON.stringify({ ...settings, reference, samples, manual: MANUAL }));
  const ids = (await makeUpClass(assignment, "typescript", size, work)).map((_, i) => `student-${i}`);
  const run = (command: string, ...args: string[]) =>
    execa(GRADEHOUND[0], [GRADEHOUND[1], command, folder, ...args, "--out", out]);

  const regrade = await milliseconds(() => run("grade", work));
  const rows = ids.flatMap((id) => [`${id},deduct,style/1-names,,`, `${id},mark,design,10,`]);
  const made = [",deduction,style/1-names,2,Name your constants", ",deduction,style/2-indent,1,Indent the body"];
  writeFileSync(join(out, "decisions", "ana.csv"), ["student,decision,item,value,reason", ...made, ...rows].join("\n"));
  const gradebook = join(scratch, "gradebook.csv");
  const people = ids.map((id, i) => `Participant ${i + 1},${id},${id}@example.edu,,120,-`);
  writeFileSync(
    gradebook,
    ["Identifier,Full name,Email address,Grade,Maximum grade,Last modified (grade)", ...people].join("\n"),
  );
  const exported = await milliseconds(() => run("export", gradebook));

  const server = run("mark", "--as", "ana");
  try {
    const [address] = await once(server.stdout, "data");
    return { regrade, exported, save: await timeSaves(`${String(address).trim()}#student=${ids[0]}`) };
  } finally {
    server.kill();
    await server.catch(() => {});
  }
}

async function timeSaves(address: string): Promise<number> {
  if (!chromiumPath) throw new Error(NO_CHROMIUM);
  const browser = await chromium.launch({ executablePath: chromiumPath });
  try {
    const page = await browser.newPage();
    await page.goto(address);
    await page.locator(".hand-item").first().waitFor();
    const times: number[] = [];
    while (times.length < SAVES) times.push(await page.evaluate(pressAndWait));
    return median(times);
  } finally {
    await browser.close();
  }
}

/** Runs in the page. */
async function pressAndWait(): Promise<number> {
  const start = performance.now();
  const score = document.querySelector(".score") ?? document;
  const changed = new Promise((done) =>
    new MutationObserver(done).observe(score, { subtree: true, characterData: true }),
  );
  dispatchEvent(new KeyboardEvent("keydown", { key: "2" }));
  await changed;
  return performance.now() - start;
}
