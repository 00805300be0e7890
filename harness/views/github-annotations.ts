import type { Place } from "../assignment/plugin/types.ts";
import type { StudentReport } from "../grading/report/for-student.ts";
import { cut } from "../text/cut.ts";
import { printable } from "../text/printable.ts";
import { type Problem, problemsIn } from "./feedback.ts";

// GitHub's limits. The number of annotations is for each level in each step.
const MOST_ANNOTATIONS = 10;
const MESSAGE_LENGTH = 4088;
const TITLE_LENGTH = 242;

interface Annotation {
  title: string;
  message: string;
  place?: Place;
}

/** Workflow commands, a line each. `inRepository` gives a graded file's path from the top of the repository. */
export function renderAnnotations(
  report: StudentReport,
  passes: boolean,
  inRepository: (file: string) => string | undefined,
): string {
  const title = report.status === "held" ? "This work would be held for staff to review" : "The grader failed";
  const all: Annotation[] = [
    ...report.reasons.map((message) => ({ title, message })),
    ...problemsIn(report).map((problem) => {
      const place = placeOf(problem, report);
      const file = place && inRepository(place.file);
      const message = problem.text.replace(/^ {2}/gm, "");
      return { title: problem.title, message, place: file ? { file, line: place.line } : undefined };
    }),
  ];
  const unshown = all.length - MOST_ANNOTATIONS;
  const remarks = [
    ...(report.score === null ? [] : [`${report.score} out of ${report.maxScore} on the public cases.`]),
    ...(unshown > 0 ? [`GitHub limits annotations, so see the job's summary for ${unshown} more.`] : []),
  ];
  return [
    ...all.slice(0, MOST_ANNOTATIONS).map((one) => command(passes ? "warning" : "error", one)),
    ...(remarks.length > 0 ? [command("notice", { title: report.title, message: remarks.join(" ") })] : []),
  ].join("");
}

/** A wrong answer whose line is not known goes at the top of its part's file. */
function placeOf({ example, place, about }: Problem, { entries = {} }: StudentReport): Place | undefined {
  if (place) return place;
  const parts = Object.keys(entries).sort((a, b) => b.length - a.length);
  const part = parts.find((id) => `${about}-`.startsWith(`${id}-`));
  // A part that was not handed in has no file to blame.
  if (!part && example?.fault?.kind === "unbuilt") return undefined;
  const file = part ? entries[part] : Object.values(entries)[0];
  return file === undefined ? undefined : { file, line: 1 };
}

function command(level: "error" | "warning" | "notice", { title, message, place }: Annotation): string {
  const where = place ? `file=${property(place.file)},line=${place.line},` : "";
  const heading = property(cut(printable(title), TITLE_LENGTH));
  return `::${level} ${where}title=${heading}::${data(cut(printable(message), MESSAGE_LENGTH))}\n`;
}

// "##[" opens the older form of command, which has no escape and counts anywhere in a line.
const data = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent).replaceAll("##[", "#＃[");

const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);
