import "../styles/base.css";
import "../styles/timeline.css";
import "../styles/submission.css";
import type { Replay } from "../../../../assignment/plugin/replay.ts";
import type { StudentReport } from "../../../../grading/report/for-student.ts";
import { CONTENTS } from "../../contents.ts";
import { readBlock } from "../blocks.ts";
import { mount } from "../mount.tsx";
import { SubmissionView } from "../submission.tsx";

export function start(replay?: Replay): void {
  mount(<SubmissionView work={readBlock<StudentReport>(CONTENTS)} />, replay);
}
