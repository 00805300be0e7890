import "../styles/base.css";
import "../styles/timeline.css";
import "../styles/submission.css";
import "../styles/class.css";
import { memoize } from "es-toolkit";
import type { Replay } from "../../../../assignment/plugin/replay.ts";
import type { SubmissionReport } from "../../../../grading/report/report.ts";
import { type ClassContents, CONTENTS, type Details, detailsKey } from "../../contents.ts";
import { readBlock } from "../blocks.ts";
import { ClassPage } from "../class/page.tsx";
import type { Row } from "../class/roll.ts";
import { Student } from "../class/student.tsx";
import { mount } from "../mount.tsx";

const workOf = memoize((row: Row): SubmissionReport => ({ ...row.work, ...readBlock<Details>(detailsKey(row.index)) }));

export function start(replay?: Replay): void {
  mount(<ClassPage report={readBlock<ClassContents>(CONTENTS)} workOf={workOf} Student={Student} />, replay);
}
