import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SourceFile } from "../../../../assignment/assignment.ts";
import type { Passage, SimilarPair } from "../../../../grading/report/report.ts";
import { count } from "../../../../text/lists.ts";
import { percent } from "../../../../text/percent.ts";
import { printable } from "../../../../text/printable.ts";
import { groupTitle } from "../../../similar-groups.ts";
import { type Highlight, Listing } from "../listing.tsx";
import { Section } from "../parts.tsx";
import { Link } from "./links.tsx";

export interface Author {
  name: string;
  /** Absent for work from outside the class. */
  id?: string;
  sources: readonly SourceFile[];
}

interface PairProps {
  pair: SimilarPair;
  left: Author;
  right: Author;
  nameOf(id: string): string;
}

export function PairView({ pair, left, right, nameOf }: PairProps): VNode {
  const [current, setCurrent] = useState(0);
  const total = pair.matches.length;
  const move = (by: number): void => setCurrent((current + by + total) % total);
  return (
    <>
      <header class="masthead">
        <div>
          <p class="eyebrow">Similar work</p>
          <h1 tabIndex={-1}>
            <bdi>{left.name}</bdi> and <bdi>{right.name}</bdi>
          </h1>
          <p class="note">{count(total, "matching passage")}. Similar code does not prove copying.</p>
        </div>
        <p class="score">
          <b>{percent(pair.similarity)}</b> alike
        </p>
      </header>
      {pair.group && (
        <Section title={groupTitle(pair.group)} note="Two of them are shown below.">
          <p class="filters">
            {pair.group.students.map((id) => (
              <Link key={id} to={{ student: id }} list="table">
                {nameOf(id)}
              </Link>
            ))}
          </p>
        </Section>
      )}
      {total > 1 && (
        <div class="filters">
          <button type="button" onClick={() => move(-1)}>
            Previous match
          </button>
          <button type="button" onClick={() => move(1)}>
            Next match
          </button>
          <p class="note" role="status">
            Match {current + 1} of {total}
          </p>
        </div>
      )}
      <p class="note key">
        <mark class="line current">This match</mark> <mark class="line match">Other matches</mark>{" "}
        {!pair.group && "Starter code, code that is common in the class, and very short matches are ignored."}
      </p>
      <div class="pair">
        <Side author={left} passages={pair.matches.map((match) => match.left)} current={current} />
        <Side author={right} passages={pair.matches.map((match) => match.right)} current={current} />
      </div>
    </>
  );
}

function Side({ author, passages, current }: { author: Author; passages: Passage[]; current: number }): VNode {
  const side = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<string>();
  useLayoutEffect(() => setChosen(undefined), [current]);
  const file = author.sources.find(({ path }) => path === (chosen ?? passages[current]?.file)) ?? author.sources[0];
  useLayoutEffect(() => {
    const line = side.current?.querySelector<HTMLElement>(".current");
    line?.parentElement?.scrollTo(0, line.offsetTop - 2 * line.offsetHeight);
  }, [current, file]);

  const highlights = passages
    .map((passage, i): Highlight & Passage => ({
      ...passage,
      label: `match ${i + 1}`,
      kind: i === current ? "current" : "match",
    }))
    .filter((passage) => passage.file === file?.path)
    // Where passages overlap, the first one is drawn.
    .sort((a, b) => Number(b.kind === "current") - Number(a.kind === "current"));
  return (
    <div class="card" ref={side}>
      <h2>
        {author.id === undefined ? (
          author.name
        ) : (
          <Link to={{ student: author.id }} list="table">
            {author.name}
          </Link>
        )}
      </h2>
      <select
        aria-label={`File of ${author.name}`}
        value={file?.path}
        onChange={(event) => setChosen(event.currentTarget.value)}
      >
        {author.sources.map(({ path }) => (
          <option key={path} value={path}>
            {printable(path)} ({count(passages.filter((passage) => passage.file === path).length, "passage")})
          </option>
        ))}
      </select>
      {file && <Listing key={file.path} file={file} highlights={highlights} />}
    </div>
  );
}
