import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { type Browser, chromium } from "playwright-core";
import { forStudent } from "../harness/grading/report/for-student.ts";
import type { Report } from "../harness/grading/report/report.ts";
import { installed } from "../harness/installation.ts";
import { loadAssignment } from "../harness/languages/languages.ts";
import { loadPages } from "../harness/views/pages/render.ts";
import { chromiumPath, NO_CHROMIUM } from "../tests/views/pages/browsers.ts";

const SIZES = [10, 1000, 3000];
const RUNS = 5;

/** The squirrel samples and the untouched starter, which fails everything and so has the most replays. */
async function gradeSamples(scratch: string): Promise<Report> {
  const [work, out] = [join(scratch, "class"), join(scratch, "results")];
  cpSync(installed("submissions", "squirrel"), work, { recursive: true });
  cpSync(installed("cases", "squirrel", "starter", "java"), join(work, "starter"), { recursive: true });
  await execa(process.execPath, [installed("dist", "gradehound.js"), "grade", "squirrel", work, "--out", out]);
  return JSON.parse(readFileSync(join(out, "report.json"), "utf8"));
}

function repeated(report: Report, size: number): Report {
  const copies = Array.from({ length: Math.ceil(size / report.submissions.length) }, (_, copy) => copy);
  const submissions = copies.flatMap((copy) =>
    report.submissions.map((work) => ({ ...work, id: `${work.id}-${copy}` })),
  );
  const mistakes = report.mistakes.map((mistake) => ({
    ...mistake,
    students: copies.flatMap((copy) => mistake.students.map((id) => `${id}-${copy}`)),
  }));
  return { ...report, submissions: submissions.slice(0, size), mistakes, alike: [], similar: [] };
}

/** From the start of loading until the frame that holds the table has been drawn. */
async function openingTime(browser: Browser, path: string): Promise<number> {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(path).href);
  const time = await page.evaluate(async () => {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    if (!document.querySelector("tbody a")) throw new Error("The page lists no student.");
    return performance.now();
  });
  await page.close();
  return time;
}

if (!chromiumPath) throw new Error(NO_CHROMIUM);
const scratch = mkdtempSync(join(tmpdir(), "report-page-"));
const browser = await chromium.launch({ executablePath: chromiumPath });
try {
  const [samples, pages] = await Promise.all([gradeSamples(scratch), loadPages(loadAssignment("squirrel"))]);
  let smallest: number | undefined;
  for (const size of SIZES) {
    const report = repeated(samples, size);
    const [path, html] = [join(scratch, "index.html"), pages.classPage(report)];
    writeFileSync(path, html);
    const times: number[] = [];
    while (times.length < RUNS) times.push(await openingTime(browser, path));
    const time = times.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? Number.NaN;
    smallest ??= time;

    const start = performance.now();
    let bytes = 0;
    for (const work of report.submissions) bytes += Buffer.byteLength(pages.studentPage(forStudent(report, work)));
    console.log(
      `${size} students: the class page (${(Buffer.byteLength(html) / 1e6).toFixed(1)} MB) opens in ${time.toFixed(0)} ms,`,
      `${(time / smallest).toFixed(1)} times that of ${SIZES[0]};`,
      `a student's page (${(bytes / size / 1e3).toFixed(0)} kB) is made in ${((performance.now() - start) / size).toFixed(2)} ms`,
    );
  }
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
