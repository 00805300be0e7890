/** Finds submissions whose graded files have identical contents, whatever the files' names or the group's size. */
import { uniqBy } from "es-toolkit";
import type { SourceFile } from "../../assignment/assignment.ts";
import type { SimilarPair, SubmissionReport } from "../../grading/report/report.ts";
import { compareText } from "../../text/compare.ts";
import { digestOf } from "../../text/digest.ts";
import { groupBy } from "../../text/group-by.ts";

type Submitted = Pick<SubmissionReport, "id" | "sources" | "team">;

/** `starter` has the text of each of the starter's files. The largest group comes first. */
export function identicalGroups(submissions: readonly Submitted[], starter: ReadonlySet<string>): SimilarPair[] {
  const writtenIn = ({ sources }: Submitted): SourceFile[] =>
    sources.filter(({ text }) => text.trim() !== "" && !starter.has(text)).sort((a, b) => compareText(a.text, b.text));
  const groups = groupBy(
    submissions.filter((one) => writtenIn(one).length > 0),
    (one) => digestOf(JSON.stringify(writtenIn(one).map(({ text }) => text))),
  );
  return [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .flatMap((members): SimilarPair[] => {
      const [left, right] = uniqBy(members, (one) => one.team ?? one);
      if (!left || !right) return [];
      const copies = writtenIn(right);
      const matches = writtenIn(left).map(({ path, text }, i) => {
        const lines = { line: 1, lastLine: text.trimEnd().split("\n").length };
        return { left: { file: path, ...lines }, right: { file: copies[i]?.path ?? path, ...lines } };
      });
      const group = { kind: "identical", students: members.map(({ id }) => id) } as const;
      return [{ left: left.id, right: right.id, similarity: 1, matches, group }];
    });
}
