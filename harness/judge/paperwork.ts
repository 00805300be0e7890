import type { Assignment } from "../assignment/assignment.ts";
import type { Finding, Source } from "../plugin.ts";

const MONTH =
  "(?:jan|feb|fev|fév|mar|mär|a[pbv]r|ma[iy]|jun|jui|jul|aug|ago|aoû|se[pt]|o[ck]t|out|nov|d[eéi][cz]|ene|gen)\\p{L}*";
const DAY = "\\d{1,2}(?:st|nd|rd|th|er)?";
const ORDINAL = "(?:first|second|third|\\p{L}+th)";
/** Wide on purpose: a date that goes unseen costs a student marks, and a false one costs nothing. */
const DATE = new RegExp(
  [
    "(?<!\\d)(?:19|20)\\d\\d(?:\\d{4})?(?!\\d)",
    "(?<!\\d)\\d{6}(?!\\d)",
    "\\d{1,2} ?[/.月-] ?\\d{1,2}",
    "\\d{1,2}[ _,\\\\|]+\\d{1,2}[ _,\\\\|]+\\d\\d",
    `\\b${MONTH}[ .,/'-]*(?:the )?(?:\\d|${ORDINAL})`,
    `(?:${DAY}|${ORDINAL})[ .,/-]*(?:of |de )?${MONTH}`,
    "\\bdate\\W*[:=] *\\S",
  ].join("|"),
  "iu",
);
const LABELS = new RegExp(
  `\\b(?:name|author|date|created|written|by|on|of)\\b|\\b${MONTH}\\W*${DAY}|${DAY}\\W*${MONTH}`,
  "giu",
);

const plain = (line: string): string => line.replace(/^[\s/*]+|[\s/*]+$/g, "").replace(/\s+/g, " ");

/** The findings of the rubric's groups that have a `check`: header comments, and files beside the code. */
export function checkPaperwork(assignment: Assignment, source: Source): Finding[] {
  const starter = new Set(
    assignment.starter[source.language].flatMap(({ text }) => text.split(/\n|\/\/|\/\*/).map(plain)),
  );
  const lines = source.outlines
    .flatMap((outline) =>
      outline.comments.flatMap((comment) => comment.split("\n").map((line) => plain(line.slice(0, 2000)))),
    )
    .filter((line) => !starter.has(line));

  const lacking = (check: string): string | false => {
    if (check === "comment")
      return !lines.some((line) => /[\p{L}\d]/u.test(line)) && "Your files have no comment of your own.";
    if (check === "date") return !lines.some((line) => DATE.test(line)) && "No comment in your files gives a date.";
    if (check === "name") {
      return (
        !lines.some((line) => /\p{L}/u.test(line.replace(LABELS, ""))) && "No comment in your files gives your name."
      );
    }
    const name = check.slice("document:".length);
    return !(name in source.documents) && `No file called ${name} was handed in.`;
  };

  return assignment.rubric
    .flatMap((item) => item.groups)
    .flatMap(({ id, check }): Finding[] => {
      if (!check) return [];
      const summary = lacking(check);
      if (!summary) return [{ kind: "right", groups: [id] }];
      return [{ kind: "wrong", answer: "", groups: [id], size: 0, explain: () => ({ where: "your files", summary }) }];
    });
}
