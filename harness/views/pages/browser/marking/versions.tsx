import { diffLines } from "diff";
import type { VNode } from "preact";
import type { SourceFile } from "../../../../assignment/assignment.ts";
import { printable } from "../../../../text/printable.ts";
import type { Opened } from "../../marking.ts";
import { points } from "../format.ts";
import { type Highlight, Listing } from "../listing.tsx";
import { Fold, Section } from "../parts.tsx";
import { Act } from "./controls.tsx";
import { row } from "./forms.ts";

const MOST_EDITS = 2000;

export function Versions({ opened: { versions, rows } }: { opened: Opened }): VNode | null {
  if (versions.length === 0) return null;
  const isChosen = (files: string): boolean =>
    rows.some(
      ({ cells, state }) => state === "in force" && cells.decision.toLowerCase() === "version" && cells.value === files,
    );
  return (
    <Section title="Differing versions" note="Each has been graded. Choose the one that counts.">
      {versions.map(({ files, rawScore, sources }, index) => (
        <div key={files}>
          <p class="sum">
            <span>
              <code>{printable(files)}</code> earns <b>{points(rawScore)}</b>
            </span>
            <Act
              command={(store) => store.decide([row("version", { value: files, reason: "Chosen by the marker" })])}
              label={`Choose ${files}`}
              isPressed={isChosen(files)}
            >
              Choose
            </Act>
          </p>
          {sources.map((file) => (
            <Fold key={file.path} title={<code>{printable(file.path)}</code>}>
              <Compared file={file} others={versions[index === 0 ? 1 : 0]?.sources ?? []} />
            </Fold>
          ))}
        </div>
      ))}
    </Section>
  );
}

/** Marks the lines that the other version's file of this name lacks. */
function Compared({ file, others }: { file: SourceFile; others: readonly SourceFile[] }): VNode {
  const other = others.find(({ path }) => path.split("/").at(-1) === file.path.split("/").at(-1));
  const changes = other && diffLines(other.text, file.text, { ignoreWhitespace: true, maxEditLength: MOST_EDITS });
  const highlights: Highlight[] = [];
  let line = 1;
  for (const { added, count } of changes?.filter(({ removed }) => !removed) ?? []) {
    if (added) highlights.push({ line, lastLine: line + count - 1, kind: "match", label: "differs" });
    line += count;
  }
  return <Listing file={file} highlights={highlights} />;
}
