/** Where the reader is on the overview. It is saved in `history.state`, for a reload and for Back. */
interface Place {
  scroll: number;
  /** For each list that the reader has expanded or collapsed, whether it is expanded. */
  isWhole: Record<string, boolean>;
}

export const keptPlace = (): Place | undefined => history.state?.place;

export const place: Place = keptPlace() ?? { scroll: 0, isWhole: {} };

export const keepPlace = (): void => history.replaceState({ ...history.state, place }, "");
