import "../styles/base.css";
import "../styles/timeline.css";
import "../styles/submission.css";
import { type ClassContents, CONTENTS, type Details, detailsKey, nameOf } from "../../contents.ts";
import type { Replay } from "../../replay.ts";
import { readBlock } from "../blocks.ts";
import { mount } from "../mount.tsx";
import { Fold } from "../parts.tsx";
import { SubmissionView } from "../submission.tsx";

export function start(replay?: Replay): void {
  const { title, cases, submissions } = readBlock<ClassContents>(CONTENTS);
  mount(
    submissions.map((summary, i) => (
      <Fold key={summary.id} title={`${nameOf(summary)}: ${summary.score ?? summary.status}`}>
        <SubmissionView work={{ title, cases, ...summary, ...readBlock<Details>(detailsKey(i)) }} />
      </Fold>
    )),
    replay,
  );
}
