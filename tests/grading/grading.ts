import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readSources } from "../../harness/assignment/folders.ts";
import { feedbackPath } from "../../harness/class/results/names.ts";
import { forStudent } from "../../harness/grading/report/for-student.ts";
import { installed } from "../../harness/installation.ts";
import { readSubmission } from "../../harness/intake/single.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { renderFeedback } from "../../harness/views/feedback.ts";
import { recorded } from "../built-once.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { withSharedGrader } from "./shared-grader.ts";

/** The files of a folder in the repository, with edits of the form [file, find, replace]. */
export function filesOf(path: string, ...edits: [string, string, string][]) {
  const files = Object.fromEntries(readSources(installed(path)).map((file) => [file.path, file.text]));
  for (const [file, find, replace] of edits) {
    if (!files[file].includes(find)) throw new Error(`${file} does not hold ${find}`);
    files[file] = files[file].replace(find, () => replace);
  }
  return files;
}

/** Grades each set of files in the sandbox, as one class. Each report comes with its feedback text. */
export function gradeEach(
  name: string,
  works: Record<string, Record<string, string>>,
  cases: "public" | "all" = "public",
  searches = false,
  wasConfirmed?,
) {
  const assignment = loadAssignment(name);
  const feedbackOn = (report) => renderFeedback(forStudent({ title: name, cases }, report));
  return withSharedGrader(assignment, { cases, searches, wasConfirmed }, async (grader) => {
    const graded = Object.entries(works).map(async ([id, files]) => {
      let feedbackBeforeSearch: string | undefined;
      const { report } = await grader.grade(readSubmission(folderWith(files), assignment), (marks) => {
        feedbackBeforeSearch = feedbackOn(marks);
      });
      return [id, { ...report, feedback: feedbackOn(report), feedbackBeforeSearch }];
    });
    return Object.fromEntries(await Promise.all(graded));
  });
}

/** The same with no second opinion, which takes a process for each failure. For tests of what comes after the marks. */
export const explainEach = (name, works, cases: "public" | "all" = "public", searches = true) =>
  gradeEach(name, works, cases, searches, () => true);

/** The same through the `grade` command, on all cases. */
export async function gradeClass(assignment: string, works: Record<string, object>, env = {}, flags: string[] = []) {
  const ids = Object.keys(works);
  const files = ids.flatMap((id, i) => Object.entries(works[id]).map(([path, text]) => [`class/s${i}/${path}`, text]));
  const cwd = folderWith(Object.fromEntries(files));
  const { stdout, stderr } = await gradehound(["grade", assignment, "class", "--out", "out", ...flags], { cwd, env });
  if (!stdout) throw new Error(stderr);
  const read = (path) => readFileSync(join(cwd, "out", path), "utf8");
  const reports = JSON.parse(read("report.json")).submissions.map((report) => [
    ids[report.id.slice(1)],
    { ...report, feedback: read(feedbackPath(report.id, "txt")), stdout },
  ]);
  return Object.fromEntries(reports);
}

/**
 * A console assignment, whose reference is its files or a text in JavaScript. Unless `settings` has a rubric, all its
 * cases count alike. Only the search needs generated cases, so there are none unless `settings` asks for them.
 */
export function lab(reference: string | Record<string, string>, files: Record<string, string>, settings = {}) {
  const manifest = {
    ...{ version: 1, name: "lab", title: "Lab", kind: "program", reference: "reference" },
    parts: [{ id: "main", title: "Main", entry: "Main" }],
    rubric: [{ id: "all", title: "All", points: 100, groups: [{ id: "all", title: "All" }] }],
    generatedCases: false,
    ...settings,
  };
  return recorded({
    "assignment.json": JSON.stringify(manifest),
    ...(typeof reference === "string" ? { "reference/javascript/Main.js": reference } : reference),
    ...files,
  });
}

export const lostItems = (report) => report.items.filter((item) => item.score < item.maxScore).map((item) => item.id);

/** An assignment whose program prints the number on its standard input, doubled. It has two public cases and a hidden one. */
export function doubler(limits = {}, settings = {}, files = {}) {
  const rubric = [{ id: "doubling", title: "Doubling", points: 100, groups: [{ id: "number", title: "Doubles" }] }];
  return lab(
    'console.log(2 * require("fs").readFileSync(0, "utf8"));',
    { "public/number-1.in": "1\n", "public/number-2.in": "2\n", "hidden/number-3.in": "48611\n", ...files },
    { name: "doubler", title: "Doubler", rubric, limits, ...settings },
  );
}

export const javaMain = (body: string, members = "") => ({
  "Main.java": `import java.io.*; import java.util.*; import java.util.function.*; import java.util.stream.*;
public class Main { ${members}
  public static void main(String[] args) throws Exception { int n = new Scanner(System.in).nextInt();
${body}
  }
}`,
});
