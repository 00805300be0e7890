import { sourceName } from "../../languages/source-names.ts";
import type { Piece } from "./download.ts";

/** Canvas shows feedback under the name of the upload that it answers, so the best is one that it can be opened under. */
export function uploadNameOf(pieces: Piece[]): string | undefined {
  const names = pieces.flatMap(({ uploadName }) => uploadName ?? []);
  return (
    names.find((name) => /\.(zip|html?)$/i.test(name)) ??
    names.find((name) => /\.(txt|md)$/i.test(name)) ??
    names.find((name) => sourceName(name) || /\.jar$/i.test(name)) ??
    names[0]
  );
}
