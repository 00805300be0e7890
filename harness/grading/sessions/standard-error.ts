import { posix } from "node:path";
import type { Build } from "../../languages/toolchain.ts";
import { cut } from "../../text/cut.ts";

const SHOWN_LINES = 12;
const LINE_LENGTH = 200;

/** The last lines, less the frames of a stack trace that are not the student's own. */
export function shownErrors(text: string, { uses }: Build): string | undefined {
  if (!text) return undefined;
  const isOwn = (frame: string): boolean => uses.files.some(({ path }) => frame.includes(`(${posix.basename(path)}:`));
  const lines = text.split(/\r?\n/).filter((line) => line.trim() && (!/^\s+at /.test(line) || isOwn(line)));
  return (
    lines
      .slice(-SHOWN_LINES)
      .map((line) => cut(line, LINE_LENGTH))
      .join("\n") || undefined
  );
}
