import type { VNode } from "preact";
import type { SourceFile } from "../../../assignment/assignment.ts";
import type { Comment } from "../../../grading/report/decided.ts";
import { printable } from "../../../text/printable.ts";

/** Lines to highlight. The label says why, so that colour is not the only cue. */
export interface Highlight {
  line: number;
  lastLine: number;
  label: string;
  kind: "fault" | "match" | "current";
}

interface ListingProps {
  file: SourceFile;
  highlights: readonly Highlight[];
  from?: number;
  to?: number;
  comments?: readonly Comment[];
  /** Makes each line's number a button. */
  onLine?(line: number): void;
}

export function Listing({ file, highlights, from = 1, to, comments = [], onLine }: ListingProps): VNode {
  const lines = printable(file.text)
    .replace(/\n$/, "")
    .split("\n")
    .slice(from - 1, to);
  // An excerpt from deep in a file loses the indentation that all its lines share.
  const margin =
    to === undefined ? 0 : Math.min(...lines.filter((text) => text.trim()).map((text) => text.search(/\S/)));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <pre class="listing" tabIndex={0}>
      {lines.map((text, i) => {
        const line = from + i;
        const highlight = highlights.find((each) => each.line <= line && line <= each.lastLine);
        const Line = highlight ? "mark" : "span";
        return (
          <Line key={line} class={`line ${highlight?.kind ?? ""}`} data-gutter={line}>
            {onLine && (
              <button type="button" tabIndex={-1} aria-label={`Comment on line ${line}`} onClick={() => onLine(line)} />
            )}
            {text.slice(margin)}
            {highlight?.line === line && <b class="label">{highlight.label}</b>}
            {"\n"}
            {comments
              .filter((comment) => (comment.line ?? 1) === line)
              .map(({ text }) => (
                <span key={text} class="comment" role="note">
                  {text}
                </span>
              ))}
          </Line>
        );
      })}
    </pre>
  );
}
