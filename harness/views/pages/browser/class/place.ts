/** Where the reader is on the overview. The history's entry keeps it, for a reload and for Back. */
interface Place {
  scroll: number;
  /** The lists that have been opened or shortened by hand. */
  isWhole: Record<string, boolean>;
}

export const keptPlace = (): Place | undefined => history.state?.place;

export const place: Place = keptPlace() ?? { scroll: 0, isWhole: {} };

export const keepPlace = (): void => history.replaceState({ ...history.state, place }, "");
