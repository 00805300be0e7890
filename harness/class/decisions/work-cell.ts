/** The column "work", where the page for marking records which work a row judged. */
import { digestOf } from "../../text/digest.ts";

const WORK_LENGTH = 10;

const checkOf = (reason: string): string => digestOf(reason).slice(0, 4);

/** It begins with a letter, so that no spreadsheet takes it for a number. */
export const workCell = (workDigest: string, reason: string): string =>
  `w${workDigest.slice(0, WORK_LENGTH)}-${checkOf(reason)}`;

/** How the work's digest begins. Nothing once the reason has been edited, which is how staff confirm a row by hand. */
export function workIn(cell: string, reason: string): string | undefined {
  const start = cell.slice(1, 1 + WORK_LENGTH);
  return cell === workCell(start, reason) ? start : undefined;
}
