import { diffArrays } from "diff";

/** Lines past these count as one, which bounds the work and the size of a fingerprint. */
const SINGLE_LINES = 200;

function capped(lines: readonly string[]): readonly string[] {
  return lines.length > SINGLE_LINES ? [...lines.slice(0, SINGLE_LINES), lines.slice(SINGLE_LINES).join("\n")] : lines;
}

/**
 * Aligns the two texts. Slot 2i + 1 has what was printed instead of expected line i, and the even slots have extra
 * lines printed between them. A slot that is as expected is undefined. A missing or extra line shifts no later slot.
 */
export function differencesByLine(expectedText: string, actualText: string): (string | undefined)[] {
  const [allExpected, allActual] = [expectedText.split("\n"), actualText.split("\n")];
  const [expected, actual] = [capped(allExpected), capped(allActual)];
  const places = new Array<string | undefined>(2 * expected.length + 1).fill(undefined);
  const replace = (from: number, count: number, lines: readonly string[]): void => {
    for (let i = 0; i < count; i++) {
      if (lines[i] !== expected[from + i]) places[2 * (from + i) + 1] = lines[i] ?? "\n";
    }
    if (lines.length > count) places[2 * (from + count)] = lines.slice(count).join("\n");
  };
  if (allExpected.length === allActual.length) {
    replace(0, expected.length, actual);
    return places;
  }

  let [at, lost, added]: [number, number, string[]] = [0, 0, []];
  for (const change of diffArrays([...expected], [...actual])) {
    if (change.added) added.push(...change.value);
    else if (change.removed) lost += change.value.length;
    else {
      replace(at, lost, added);
      [at, lost, added] = [at + lost + change.value.length, 0, []];
    }
  }
  replace(at, lost, added);
  return places;
}
