import type { VNode } from "preact";
import type { SourceFile } from "../../../assignment/assignment.ts";
import type { Failure, ItemScore, SubmissionReport } from "../../../grading/report.ts";
import { ExampleView } from "./example.tsx";
import { points, signed } from "./format.ts";
import { Bar, Fold, Section } from "./parts.tsx";

type Marked = Pick<SubmissionReport, "status" | "items" | "failures" | "sources" | "adjusted" | "score">;

export function Marks({ work }: { work: Marked }): VNode {
  return (
    <Section title={work.status === "graded" ? "Marks" : "Marks so far"}>
      <ul class="rows">
        {work.items.map((item) => (
          <li key={item.id}>
            <ItemRow item={item} />
            {work.failures
              .filter((failure) => failure.item === item.id)
              .map((failure, i) => (
                <FailureView key={i} failure={failure} sources={work.sources} />
              ))}
          </li>
        ))}
        {work.adjusted && <Total title="Automatic marks" value={work.adjusted.rawScore} />}
        {work.adjusted?.adjustments.map(({ title, reason, points: change }) => (
          <li key={title} class="sum">
            <span>
              {title}
              <span class="note prose">{reason}</span>
            </span>
            <span class="number">{signed(change)}</span>
          </li>
        ))}
        {work.adjusted && work.score !== null && <Total title="Final mark" value={work.score} />}
      </ul>
    </Section>
  );
}

function Total({ title, value }: { title: string; value: number }): VNode {
  return (
    <li class="sum">
      <b>{title}</b>
      <b class="number">{points(value)}</b>
    </li>
  );
}

function ItemRow({ item }: { item: ItemScore }): VNode {
  const isFull = item.score >= item.maxScore;
  return (
    <div class="item">
      <span class={isFull ? "tick" : "cross"} role="img" aria-label={isFull ? "Full marks" : "Marks lost"}>
        {isFull ? "✓" : "✕"}
      </span>
      <span>{item.title}</span>
      <Bar share={item.maxScore ? item.score / item.maxScore : 1} isShort={!isFull} />
      <span class="number">
        <b>{points(item.score)}</b> / {points(item.maxScore)}
      </span>
    </div>
  );
}

/** A public example has its place among the causes, above. */
function FailureView({ failure, sources }: { failure: Failure; sources: SourceFile[] }): VNode {
  const { title, note, hiddenExample } = failure;
  if (!hiddenExample) {
    return (
      <p class="failure">
        {title} <span class="note">{note}</span>
      </p>
    );
  }
  const heading = (
    <>
      {title} <span class="badge">hidden case, staff only</span>
    </>
  );
  return (
    <div class="failure">
      <Fold title={heading}>
        <ExampleView example={hiddenExample} sources={sources} />
      </Fold>
    </div>
  );
}
