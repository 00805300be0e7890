import type { VNode } from "preact";
import { count } from "../../../text/lists.ts";
import { type Cause, otherTestsOf, SMALLER, somethingElse, somethingElseIn } from "../../causes.ts";
import { ExampleView, Excerpt, type Sources, suspectLine } from "./example.tsx";
import { Fold, Section } from "./parts.tsx";

/** Opening more causes than this at once would hide where to start. */
const OPEN_AT_FIRST = 3;

export function Causes({ causes, sources }: { causes: readonly Cause[]; sources: Sources }): VNode {
  const other = somethingElseIn(causes);
  return (
    <Section title="What went wrong" tone="plain">
      {causes.map((cause, i) => (
        <article key={i} class="card">
          <h3>{cause.title}</h3>
          {cause === other && <p class="note">{somethingElse(cause)}</p>}
          {!cause.clue?.isStarter && <Evidence cause={cause} sources={sources} isOpen={i < OPEN_AT_FIRST} />}
        </article>
      ))}
    </Section>
  );
}

function Evidence({ cause, sources, isOpen }: { cause: Cause; sources: Sources; isOpen: boolean }): VNode {
  const { clue, example } = cause;
  const [diagnosis, ...again] = cause.diagnoses;
  const others = otherTestsOf(cause);
  const shown = example && <ExampleView example={example} sources={sources} />;
  return (
    <>
      {diagnosis && (
        <p class="hint prose">
          <b>Hint</b> {diagnosis.hint}
        </p>
      )}
      {clue?.text && <p class="hint prose">{clue.text}</p>}
      {clue?.lines?.map((place, i) => (
        <Excerpt key={i} place={place} highlight={suspectLine(place)} sources={sources} />
      ))}
      {isOpen ? shown : <Fold title={example?.test ? "The test" : "An example"}>{shown}</Fold>}
      {clue?.smallest && (
        <>
          <p class="note">{SMALLER}</p>
          <ExampleView example={clue.smallest} sources={sources} />
        </>
      )}
      {others.length > 0 && (
        <Fold
          title={`${count(others.length, "other test")} failing for ${(clue?.lines?.length ?? 0) > 1 ? "these lines" : "this reason"}`}
        >
          {others.map(({ title, example }, i) => (
            <Fold key={i} title={title}>
              <ExampleView example={example} sources={sources} />
            </Fold>
          ))}
        </Fold>
      )}
      {again.map(({ part, example }) => (
        <Fold key={part} title={<b>The same mistake in {part}</b>}>
          <ExampleView example={example} sources={sources} />
        </Fold>
      ))}
    </>
  );
}
