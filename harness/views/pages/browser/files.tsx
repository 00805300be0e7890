import type { VNode } from "preact";
import type { SourceFile } from "../../../assignment/assignment.ts";
import type { Place } from "../../../assignment/plugin/types.ts";
import { type Comment, fileOf } from "../../../grading/report/decided.ts";
import type { SubmissionReport } from "../../../grading/report/report.ts";
import { count } from "../../../text/lists.ts";
import { printable } from "../../../text/printable.ts";
import { failingLine, isIn, suspectLine } from "./example.tsx";
import { Listing } from "./listing.tsx";
import { Fold, Section } from "./parts.tsx";

type Work = Pick<SubmissionReport, "sources" | "documents" | "comments" | "diagnoses" | "failures" | "suspects">;

export const filesOf = ({ sources, documents = [] }: Work): SourceFile[] => [...sources, ...documents];

const LINES_AROUND = 2;

export function Comments({ work }: { work: Work }): VNode | null {
  if (!work.comments) return null;
  const shown = (comment: Comment): VNode => {
    const { file, line, text } = comment;
    const source = fileOf(comment, filesOf(work));
    return (
      <li key={`${file} ${line} ${text}`} class="example excerpt">
        {file && <p class="where">{line ? `${file}, line ${line}` : file}</p>}
        {source && line ? (
          <Listing
            file={source}
            highlights={[]}
            comments={[comment]}
            from={Math.max(1, line - LINES_AROUND)}
            to={line}
          />
        ) : (
          <p class="hint prose">{text}</p>
        )}
      </li>
    );
  };
  return (
    <Section title="Comments from staff">
      <ul class="rows">{work.comments.map(shown)}</ul>
    </Section>
  );
}

/** `onLine` is for marking by hand: every file starts open, and each line can be commented on. */
export function Files({ work, onLine }: { work: Work; onLine?(place: Place): void }): VNode | null {
  const files = filesOf(work);
  if (files.length === 0) return null;
  const examples = [
    ...work.diagnoses.map((diagnosis) => diagnosis.example),
    ...work.failures.map((failure) => failure.example ?? failure.hiddenExample),
  ];
  const places = examples.flatMap((example) => example?.fault?.place ?? []);
  return (
    <Section title="Files that were graded">
      {files.map((file) => {
        const own = (all: readonly Place[] = []): Place[] => all.filter((place) => isIn(file, place));
        const highlights = [...own(work.suspects).map(suspectLine), ...own(places).map(failingLine)];
        const failing = new Set(highlights.map(({ line }) => line)).size;
        const comments = work.comments?.filter((comment) => fileOf(comment, files) === file) ?? [];
        const title = (
          <>
            <code>{printable(file.path)}</code>{" "}
            {failing > 0 && <span class="badge alert">{count(failing, "failing line")}</span>}{" "}
            {comments.length > 0 && <span class="badge">{count(comments.length, "comment")}</span>}
          </>
        );
        return (
          <Fold key={file.path} title={title} startsOpen={onLine !== undefined}>
            {file.text ? (
              <div class={work.sources.includes(file) ? undefined : "document"}>
                <Listing
                  file={file}
                  highlights={highlights}
                  comments={comments}
                  onLine={onLine && ((line) => onLine({ file: file.path, line }))}
                />
              </div>
            ) : (
              <p class="note">This file was handed in, but cannot be shown: it is empty, or is not plain text.</p>
            )}
          </Fold>
        );
      })}
    </Section>
  );
}
