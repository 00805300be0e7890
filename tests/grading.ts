import { join } from "node:path";
import { loadAssignment, readSources } from "../harness/assignment/load.ts";
import { withGrader } from "../harness/grader.ts";
import { installed } from "../harness/installation.ts";
import { readSubmission } from "../harness/intake/single.ts";
import { renderFeedback } from "../harness/report/feedback.ts";
import { forStudent } from "../harness/report/report.ts";
import { folderWith, gradehound } from "./gradehound.ts";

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
) {
  const assignment = loadAssignment(name);
  return withGrader(assignment, { cases, isolation: "if-available" }, async (grader) => {
    const graded = Object.entries(works).map(async ([id, files]) => {
      const { report } = await grader.grade(readSubmission(folderWith(files), assignment));
      return [id, { ...report, feedback: renderFeedback(forStudent({ title: name, cases }, report)) }];
    });
    return Object.fromEntries(await Promise.all(graded));
  });
}

export const lostItems = (report) => report.items.filter((item) => item.score < item.maxScore).map((item) => item.id);

/** An assignment whose program prints the number on its standard input, doubled. It has two public cases and a hidden one. */
export async function doubler(limits = {}) {
  const rubric = [{ id: "doubling", title: "Doubling", points: 100, groups: [{ id: "number", title: "Doubles" }] }];
  const manifest = {
    version: 1,
    name: "doubler",
    title: "Doubler",
    kind: "program",
    rubric,
    limits,
    reference: "reference",
  };
  const folder = folderWith({
    "assignment.json": JSON.stringify({ ...manifest, parts: [{ id: "main", title: "Main", entry: "Main" }] }),
    [join("reference", "javascript", "Main.js")]: 'console.log(2 * require("fs").readFileSync(0, "utf8"));',
    "public/number-1.in": "1\n",
    "public/number-2.in": "2\n",
    "hidden/number-3.in": "48611\n",
  });
  const { exitCode, stderr } = await gradehound(["golden", folder]);
  if (exitCode !== 0) throw new Error(stderr);
  return folder;
}

export const javaMain = (body: string, members = "") => ({
  "Main.java": `import java.io.*; import java.util.*; import java.util.function.*; import java.util.stream.*;
public class Main { ${members}
  public static void main(String[] args) throws Exception { int n = new Scanner(System.in).nextInt();
${body}
  }
}`,
});
