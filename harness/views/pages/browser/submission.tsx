import type { ComponentChildren, VNode } from "preact";
import type { StudentReport } from "../../../grading/report/for-student.ts";
import type { Failure } from "../../../grading/report/marking.ts";
import { count } from "../../../text/lists.ts";
import { causesOf } from "../../causes.ts";
import { nameOf } from "../contents.ts";
import { Causes } from "./causes.tsx";
import { Comments, Files } from "./files.tsx";
import { languageTitle, points, time } from "./format.ts";
import { Marks } from "./marks.tsx";
import { Section, Sentences } from "./parts.tsx";

/** Staff see the same view, with the hidden examples left in. */
type Work = Omit<StudentReport, "failures"> & { failures: Failure[] };

interface SubmissionProps {
  work: Work;
  name?: string;
  children?: ComponentChildren;
}

export function SubmissionView({ work, name, children }: SubmissionProps): VNode {
  return (
    <>
      <Masthead work={work} name={name} />
      <Reasons work={work} />
      {children}
      <Comments work={work} />
      <Findings work={work} />
      <Files work={work} />
    </>
  );
}

export function Masthead({ work, name = nameOf(work) }: SubmissionProps): VNode {
  const facts = [
    work.language && languageTitle(work.language),
    work.submittedAt && `handed in ${time(work.submittedAt)}`,
    work.daysLate && `${count(work.daysLate, "day")} late`,
    work.cases === "public" && "public cases only",
  ];
  return (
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
  );
}

const HEADINGS = { held: "Held for course staff to review", error: "The grader failed, so there is no mark" };

export function Reasons({ work: { status, awaitsMarking, reasons }, children }: SubmissionProps): VNode | null {
  if (status === "graded") return null;
  return (
    <Section title={awaitsMarking ? "Awaits marking" : HEADINGS[status]} tone={awaitsMarking ? undefined : "alert"}>
      <Sentences of={reasons} />
      {children}
    </Section>
  );
}

export function Findings({ work }: SubmissionProps): VNode {
  const causes = causesOf(work).filter(({ example }) => example);
  return (
    <>
      {causes.length > 0 && <Causes causes={causes} sources={work.sources} />}
      {(work.items.length > 0 || work.adjusted) && <Marks work={work} />}
      {work.notes.length > 0 && (
        <Section title="Notes">
          <Sentences of={work.notes} />
        </Section>
      )}
    </>
  );
}
