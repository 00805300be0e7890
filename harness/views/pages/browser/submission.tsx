import type { ComponentChildren, VNode } from "preact";
import type { Place } from "../../../assignment/plugin/types.ts";
import type { Failure, StudentReport } from "../../../grading/report.ts";
import { causesOf } from "../../causes.ts";
import { nameOf } from "../contents.ts";
import { Causes } from "./causes.tsx";
import { failingLine, isIn, suspectLine } from "./example.tsx";
import { count, languageTitle, points, time } from "./format.ts";
import { Listing } from "./listing.tsx";
import { Marks } from "./marks.tsx";
import { Fold, Section, Sentences } from "./parts.tsx";

/** Staff see the same view, with the hidden examples left in. */
type Work = Omit<StudentReport, "failures"> & { failures: Failure[] };

const REASONS = { graded: "", held: "Held for a person to decide", error: "The grader failed, so there is no mark" };

interface SubmissionProps {
  work: Work;
  name?: string;
  children?: ComponentChildren;
}

export function SubmissionView({ work, name = nameOf(work), children }: SubmissionProps): VNode {
  const facts = [
    work.language && languageTitle(work.language),
    work.submittedAt && `handed in ${time(work.submittedAt)}`,
    work.daysLate && `${count(work.daysLate, "day")} late`,
    work.cases === "public" && "public cases only",
  ];
  const causes = causesOf(work).filter(({ example }) => example);
  return (
    <>
      <header class="masthead">
        <div>
          <p class="eyebrow">{work.title}</p>
          <h1 tabIndex={-1}>{name}</h1>
          <p class="note">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <p class="score">
          <b>{work.score === null ? "No mark yet" : points(work.score)}</b>
          {work.score !== null && ` / ${points(work.maxScore)}`}
        </p>
      </header>
      {work.status !== "graded" && (
        <Section title={REASONS[work.status]} tone="alert">
          <Sentences of={work.reasons} />
        </Section>
      )}
      {children}
      {causes.length > 0 && <Causes causes={causes} sources={work.sources} />}
      {work.items.length > 0 && <Marks work={work} />}
      {work.notes.length > 0 && (
        <Section title="Notes">
          <Sentences of={work.notes} />
        </Section>
      )}
      {work.sources.length > 0 && <Sources work={work} />}
    </>
  );
}

function Sources({ work }: { work: Work }): VNode {
  const examples = [
    ...work.diagnoses.map((diagnosis) => diagnosis.example),
    ...work.failures.map((failure) => failure.example ?? failure.hiddenExample),
  ];
  const places = examples.flatMap((example) => example?.fault?.place ?? []);
  return (
    <Section title="Files that were graded">
      {work.sources.map((file) => {
        const own = (all: readonly Place[] = []): Place[] => all.filter((place) => isIn(file, place));
        const highlights = [...own(work.suspects).map(suspectLine), ...own(places).map(failingLine)];
        const failing = new Set(highlights.map(({ line }) => line)).size;
        const title = (
          <>
            <code>{file.path}</code> {failing > 0 && <span class="badge alert">{count(failing, "failing line")}</span>}
          </>
        );
        return (
          <Fold key={file.path} title={title}>
            <Listing file={file} highlights={highlights} />
          </Fold>
        );
      })}
    </Section>
  );
}
