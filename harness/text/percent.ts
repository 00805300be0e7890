/** Rounds down, so that 100% means all. */
export const percent = (share: number): string => `${Math.floor(share * 100 + 1e-9)}%`;
