export type Measure = (rows: number, cols: number) => number;

export const euclidean: Measure = (rows, cols) => Math.sqrt(rows ** 2 + cols ** 2);

/** Other ways in which beginners measure distance. */
export const MEASURES: readonly Measure[] = [
  (rows, cols) => Math.abs(rows) + Math.abs(cols),
  (rows, cols) => Math.max(Math.abs(rows), Math.abs(cols)),
  (rows, cols) => Math.floor(euclidean(rows, cols)),
  (rows, cols) => Math.round(euclidean(rows, cols)),
];
