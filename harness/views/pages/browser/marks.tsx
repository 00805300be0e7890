import type { VNode } from "preact";
import type { SourceFile } from "../../../assignment/assignment.ts";
import type { Failure } from "../../../grading/report/marking.ts";
import type { SubmissionReport } from "../../../grading/report/report.ts";
import { describeFailure } from "../../causes.ts";
import { explain, furtherAdjustments, type ItemRow, isShort, itemRows, sumOf } from "../../item-rows.ts";
import { ExampleView } from "./example.tsx";
import { points, signed } from "./format.ts";
import { Bar, Fold, Section } from "./parts.tsx";

type ScoredWork = Pick<SubmissionReport, "status" | "items" | "byHand" | "failures" | "sources" | "adjusted" | "score">;

export function Marks({ work }: { work: ScoredWork }): VNode {
  const [items, further] = [itemRows(work), furtherAdjustments(work)];
  const hasSum = items.length > 0 && further.length > 0;
  return (
    <Section title={work.status === "graded" ? "Marks" : "Marks so far"}>
      <ul class="rows">
        {items.map((item) => (
          <li key={item.id}>
            <Item item={item} />
            {explain(item).map((line) => (
              <p key={line} class="failure prose">
                {line.replace(/^-(?=\d)/, "−")}
              </p>
            ))}
            {work.failures
              .filter((failure) => failure.item === item.id)
              .map((failure, i) => (
                <FailureView key={i} failure={failure} sources={work.sources} />
              ))}
          </li>
        ))}
        {hasSum && <Total title="Marks before changes" value={sumOf(items)} />}
        {further.map(({ title, reason, points: change }) => (
          <li key={`${title} ${reason}`} class="sum">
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

function Item({ item }: { item: ItemRow }): VNode {
  const { title, score, maxScore } = item;
  const isLost = isShort(item);
  const [sign, meaning] =
    score === null
      ? ["·", "Not marked yet"]
      : isLost
        ? ["✕", "Marks lost"]
        : ["✓", item.extra ? "Extra" : "Full marks"];
  return (
    <div class="item">
      <span class={isLost ? "cross" : "tick"} role="img" aria-label={meaning}>
        {sign}
      </span>
      <span>{title}</span>
      <Bar share={maxScore ? (score ?? 0) / maxScore : 1} isShort={isLost} />
      <span class="number">
        <b>{score === null ? "–" : points(score)}</b> / {points(maxScore)}
      </span>
    </div>
  );
}

/** Shows only a hidden example. A public one is already under "What went wrong". */
function FailureView({ failure, sources }: { failure: Failure; sources: SourceFile[] }): VNode {
  const { note, hiddenExample } = failure;
  const title = hiddenExample?.test ? hiddenExample.test.title : describeFailure(failure);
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
