/** The text of a JSON file, indented for people to read. */
export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
