import { someOf } from "../text/lists.ts";

const BETWEEN = " > ";

/** A test's title starts with those of its classes or suites. */
export function splitTitle(title: string): { suite: string; own: string } {
  const at = title.lastIndexOf(BETWEEN);
  return at < 0 ? { suite: "", own: title } : { suite: title.slice(0, at), own: title.slice(at + BETWEEN.length) };
}

/** The first few. Where they are all of one suite, it is named once. */
export function someTitles(titles: readonly string[], most: number): string {
  const isOneSuite = new Set(titles.slice(0, most).map((title) => splitTitle(title).suite)).size === 1;
  return someOf(
    titles.map((title, i) => (i > 0 && isOneSuite ? splitTitle(title).own : title)),
    most,
    "; ",
  );
}
