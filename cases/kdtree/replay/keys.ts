export const spelt = (key: readonly number[]): string => `(${key.join(", ")})`;
