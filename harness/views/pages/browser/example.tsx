import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { SourceFile } from "../../../assignment/assignment.ts";
import type { Place } from "../../../assignment/plugin/types.ts";
import type { DiffLine, Example } from "../../../grading/report/marking.ts";
import { printable } from "../../../text/printable.ts";
import { type Highlight, Listing } from "./listing.tsx";
import { ReplayContext } from "./mount.tsx";
import { Fold } from "./parts.tsx";
import { TestCode } from "./test-code.tsx";
import { Timeline } from "./timeline.tsx";

export type Sources = readonly SourceFile[];

const LINES_AROUND = 3;

const SIGNS: Record<DiffLine["kind"], string> = { same: "", expected: "expected", actual: "actual", gap: "⋯" };

export const failingLine = ({ line }: Place): Highlight => ({
  line,
  lastLine: line,
  kind: "fault",
  label: "failed here",
});

export const suspectLine = (place: Place): Highlight => ({ ...failingLine(place), kind: "match", label: "look here" });

/** A Java stack trace names a file without its folder. */
export const isIn = (file: SourceFile, place: Place): boolean => `/${file.path}`.endsWith(`/${place.file}`);

export function ExampleView({ example, sources }: { example: Example; sources: Sources }): VNode {
  const Replay = useContext(ReplayContext);
  const { where, summary, sketch, diff, fault, standardError, test, replay } = example;
  const isDrawn = Replay !== undefined && replay !== undefined;
  const text = sketch && <Fixed lines={plainLines(sketch)} kind={test ? "printed" : "sketch"} />;
  return (
    <div class={test ? "example unit-test" : "example"}>
      <p class="where">{where}</p>
      <p class="prose">{summary}</p>
      {fault && !summary.includes(fault.message) && <p class="prose fault-message">{fault.message}</p>}
      {fault?.place && <Excerpt place={fault.place} highlight={failingLine(fault.place)} sources={sources} />}
      {standardError && <p class="where">Printed on standard error</p>}
      {standardError && <Fixed lines={plainLines(standardError)} kind="printed" />}
      {isDrawn ? (
        <div class="replay">
          <Replay scene={replay} Timeline={Timeline} />
        </div>
      ) : (
        text
      )}
      {diff && <Fixed lines={diff} kind="diff" />}
      {test?.printed && <p class="where">Printed during the test</p>}
      {test?.printed && <Fixed lines={plainLines(test.printed)} kind="printed" />}
      {test?.code.map((quotation) => (
        <TestCode key={quotation.file} quotation={quotation} />
      ))}
      {isDrawn && text && <Fold title="The case as text">{text}</Fold>}
    </div>
  );
}

export function Excerpt({
  place,
  highlight,
  sources,
}: {
  place: Place;
  highlight: Highlight;
  sources: Sources;
}): VNode {
  const file = sources.find((each) => isIn(each, place));
  return (
    <div class="example excerpt">
      <p class="where">
        {place.file}, line {place.line}
      </p>
      {file && (
        <Listing
          file={file}
          highlights={[highlight]}
          from={Math.max(1, place.line - LINES_AROUND)}
          to={place.line + LINES_AROUND}
        />
      )}
    </div>
  );
}

const plainLines = (text: string): DiffLine[] =>
  printable(text)
    .split("\n")
    .map((line) => ({ kind: "same", text: line }));

function Fixed({ lines, kind }: { lines: readonly DiffLine[]; kind: "diff" | "sketch" | "printed" }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <pre class={`listing ${kind}`} tabIndex={0}>
      {lines.map((line, i) => (
        <span key={i} class={`line ${line.kind}`} data-gutter={SIGNS[line.kind]}>
          {line.text}
          {"\n"}
        </span>
      ))}
    </pre>
  );
}
