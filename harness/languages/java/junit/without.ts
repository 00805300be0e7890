import type { Piece } from "../../halves.ts";
import { codeOf, wordsIn } from "../scan.ts";

/** Removes pieces, with the comments above them and at the end of their last line, and imports only they use. */
export function without(text: string, gone: readonly Piece[]): string {
  const code = codeOf(text);
  const pastComment = (at: number): number => at + (/^[ \t]*\/\/.*/.exec(text.slice(at))?.[0].length ?? 0);
  let [rest, done] = ["", 0];
  for (const { start, end } of gone) {
    if (start < done) continue;
    rest += text.slice(done, Math.max(done, pastComment(code.slice(0, start).trimEnd().length)));
    done = pastComment(end);
  }
  rest += text.slice(done);
  const uses = (source: string, name: string): number => wordsIn(source).filter((word) => word === name).length;
  return rest.replace(/\bimport [\w. ]+\.(\w+);(\r?\n)?/g, (line, name: string) =>
    uses(rest, name) === 1 && uses(text, name) > 1 ? "" : line,
  );
}
