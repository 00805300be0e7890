/** The number of the line that holds this offset. The first is 1. */
export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;
