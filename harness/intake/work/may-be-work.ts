import type { Assignment } from "../../assignment/assignment.ts";
import { plainStem, sameName } from "../../languages/file-names.ts";
import { isForeignCode } from "../../languages/source-names.ts";
import { isArchive } from "../files/archive.ts";
import { isWanted } from "./find-work.ts";

/** Any other file, such as a note or a screenshot, neither replaces the work nor makes it late. */
export const mayBeWork = (name: string, assignment: Assignment): boolean =>
  isArchive(name) ||
  isWanted(name, assignment) ||
  isForeignCode(name) ||
  assignment.parts.some((part) => sameName(part.entry, plainStem(name)));
