import "../styles/base.css";
import "../styles/timeline.css";
import "../styles/submission.css";
import type { StudentReport } from "../../../report/report.ts";
import { CONTENTS } from "../../contents.ts";
import type { Replay } from "../../replay.ts";
import { readBlock } from "../blocks.ts";
import { mount } from "../mount.tsx";
import { SubmissionView } from "../submission.tsx";

export function start(replay?: Replay): void {
  mount(<SubmissionView work={readBlock<StudentReport>(CONTENTS)} />, replay);
}
