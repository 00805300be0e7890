import type { VNode } from "preact";
import type { Quotation } from "../../../assignment/plugin/types.ts";
import { printable } from "../../../text/printable.ts";
import { quotedLines } from "../../quoted-lines.ts";

export function TestCode({ quotation: { file, passages, failedAt } }: { quotation: Quotation }): VNode {
  return (
    <div class="example excerpt test-code">
      <p class="where">From {printable(file)}</p>
      <pre class="listing">
        {quotedLines(passages).map(({ line, text }, i) => {
          const fails = line !== undefined && line === failedAt;
          const Line = fails ? "mark" : "span";
          return (
            <Line key={i} class={fails ? "line fault" : "line"} data-gutter={line ?? "⋯"}>
              <span class="indent">{text.slice(0, text.search(/[^ \t]/))}</span>
              {printable(text.replace(/^[ \t]+/, ""))}
              {fails && <b class="label">failed here</b>}
              {"\n"}
            </Line>
          );
        })}
      </pre>
    </div>
  );
}
