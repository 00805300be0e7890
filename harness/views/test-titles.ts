import { someOf } from "../text/lists.ts";

const BETWEEN = " > ";

/** A test's title starts with those of its classes or suites. */
export function splitTitle(title: string): { suite: string; own: string } {
  const at = title.lastIndexOf(BETWEEN);
  return at < 0 ? { suite: "", own: title } : { suite: title.slice(0, at), own: title.slice(at + BETWEEN.length) };
}

/** Lists the first few titles. If they all belong to one suite, the suite is named once. */
export function someTitles(titles: readonly string[], most: number): string {
  const isOneSuite = new Set(titles.slice(0, most).map((title) => splitTitle(title).suite)).size === 1;
  return someOf(
    titles.map((title, i) => (i > 0 && isOneSuite ? splitTitle(title).own : title)),
    most,
    "; ",
  );
}
