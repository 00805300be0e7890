import { describe, expect, it } from "vitest";
import { aQuarterOfFillings, everyFilling } from "../../cases/squirrel/fillings.ts";
import { MOVES, movesFrom } from "../../cases/squirrel/moves.ts";

const STEPS = MOVES.map(({ step }) => step);
const moveIn = (filled, planned) => movesFrom(planned).find(({ step }) => !filled.includes(step))?.name;

describe.each(MOVES)("a quarter of the fillings for the plan $name", ({ step: planned }) => {
  const [all, quarter] = [everyFilling(STEPS), aQuarterOfFillings(STEPS, planned)];

  it("has every outcome, about as often as all the fillings have it", () => {
    for (const outcome of new Set(all.map((filled) => moveIn(filled, planned)))) {
      const share = (some) => some.filter((filled) => moveIn(filled, planned) === outcome).length / some.length;
      expect(share(quarter)).toBeGreaterThan(0);
      expect(Math.abs(share(quarter) - share(all))).toBeLessThan(0.05);
    }
    expect(quarter.length).toBeLessThan(0.3 * all.length);
  });

  it("shows up code that takes one square for another, wherever all the fillings do", () => {
    for (const meant of STEPS) {
      for (const taken of STEPS) {
        const misled = (filled) => {
          const seen = STEPS.filter((step) => filled.includes(step === meant ? taken : step));
          return moveIn(seen, planned) !== moveIn(filled, planned);
        };
        expect(quarter.some(misled)).toBe(all.some(misled));
      }
    }
  });
});
