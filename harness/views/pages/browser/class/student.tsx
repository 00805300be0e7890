import type { ComponentChildren, VNode } from "preact";
import type { SubmissionReport } from "../../../../grading/report/report.ts";
import { settledAs } from "../../../near-misses.ts";
import { type ClassContents, shownVersion } from "../../contents.ts";
import { points } from "../format.ts";
import { Section, Sentences } from "../parts.tsx";
import { SubmissionView } from "../submission.tsx";
import { Changes, NEAR_MISS_NOTE } from "./near-misses.tsx";
import { Versions } from "./versions.tsx";

export interface StudentProps {
  work: SubmissionReport & Pick<ClassContents, "title" | "cases">;
  name: string;
  /** Their similar pairs. */
  children: ComponentChildren;
}

export function Student({ work, name, children }: StudentProps): VNode {
  const decided = work.decisions?.map(({ row, summary, reason }) => `${row}: ${summary}${reason && ` (${reason})`}`);
  return (
    <SubmissionView work={work} name={name}>
      <Versions
        of={work.versions?.flatMap(({ isLatest, ...version }) => (isLatest ? [] : shownVersion(version))) ?? []}
      />
      <ForStaff work={work} more={decided} />
      <NearMissOf work={work} />
      {children}
    </SubmissionView>
  );
}

interface PartProps {
  work: SubmissionReport;
  children?: ComponentChildren;
}

export function ForStaff({ work, more = [], children }: PartProps & { more?: string[] }): VNode | null {
  const { flags = [], remarks } = work;
  const sentences = [...flags, ...remarks, ...more];
  if (sentences.length === 0) return null;
  return (
    <Section title="For staff" tone={flags.length > 0 ? "alert" : undefined}>
      <Sentences of={sentences} />
      {children}
    </Section>
  );
}

export function NearMissOf({ work, children }: PartProps): VNode | null {
  const { nearMiss } = work;
  if (!nearMiss) return null;
  const settled = settledAs(work, nearMiss);
  const title = `Near miss: it would score ${points(nearMiss.score)}`;
  return (
    <Section title={settled ? `${settled}. ${title}` : title} note={NEAR_MISS_NOTE}>
      <Changes of={nearMiss} />
      {!settled && children}
    </Section>
  );
}
