import { diffLines } from "diff";
import type { VNode } from "preact";
import type { SourceFile } from "../../../../assignment/assignment.ts";
import { printable } from "../../../../text/printable.ts";
import type { ShownVersion } from "../../contents.ts";
import { points } from "../format.ts";
import { type Highlight, Listing } from "../listing.tsx";
import { Fold, Section } from "../parts.tsx";

const MOST_EDITS = 2000;

interface VersionsProps {
  of: readonly ShownVersion[];
  /** Draws the control for choosing a version. */
  choice?(files: string): VNode;
}

export function Versions({ of: versions, choice }: VersionsProps): VNode | null {
  if (versions.length === 0) return null;
  const how = choice ? "Choose the one that counts." : '"gradehound mark" lets you choose the one that counts.';
  return (
    <Section title="Differing versions" note={`Each has been graded. ${how}`}>
      {versions.map(({ files, rawScore, sources }, index) => (
        <div key={files}>
          <p class="sum">
            <span>
              <code>{printable(files)}</code> earns <b>{points(rawScore)}</b>
            </span>
            {choice?.(files)}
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

/** Highlights the lines that are not in the other version's file of the same name. */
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
