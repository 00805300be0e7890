import type { Assignment } from "../../assignment/assignment.ts";
import type { Json } from "../../assignment/plugin/types.ts";
import type { StudentReport } from "../../grading/report/for-student.ts";
import type { Report } from "../../grading/report/report.ts";
import { bundlePage, type PageKind } from "./bundle.ts";
import { CONTENTS, classBlocks, type GameContents, nameOf } from "./contents.ts";
import { type PageWriter, pageWriter } from "./document.ts";

/** Each returns one self-contained HTML file. */
interface Pages {
  classPage(report: Report): string;
  studentPage(report: StudentReport): string;
  gamePage(title: string, data: Json): string;
}

/** Bundles the scripts once. After that, a page costs little more than its JSON. */
export async function loadPages(assignment: Assignment): Promise<Pages> {
  const load = async (kind: PageKind): Promise<PageWriter> => pageWriter(await bundlePage(kind, assignment));
  const [writeClass, writeStudent, writeGame] = await Promise.all([load("class"), load("student"), load("game")]);
  return {
    classPage: (report) => writeClass(`${report.title}: class report`, classBlocks(report)),
    studentPage: (report) => writeStudent(`${report.title}: ${nameOf(report)}`, { [CONTENTS]: report }),
    gamePage: (title, scene) => writeGame(title, { [CONTENTS]: { title, scene } satisfies GameContents }),
  };
}

export async function markingPage(assignment: Assignment): Promise<string> {
  return pageWriter(await bundlePage("marking", assignment), true)(`${assignment.title}: marking`, {});
}
