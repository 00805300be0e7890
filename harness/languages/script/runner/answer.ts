import type { RawFault } from "../../protocol.ts";

/** Saved now, since the student's code may replace `Buffer.from`. */
export const bytesOf: (text: string) => Buffer = Buffer.from.bind(Buffer);

export const encode = (text = ""): string => bytesOf(text).toString("base64");

/** As languages/protocol.ts describes. */
export function answerLine(marker: string, steps: number, text: string, fault?: RawFault, isLast = false): string {
  if (!fault && !isLast && !text.includes("\n")) return `${marker}${steps} ${text}\n`;
  const fields = [fault?.kind ?? "", encode(fault?.detail), encode(fault?.file), fault?.line ?? 0, encode(text)];
  return `${marker}${steps}!${isLast ? "last" : ""} ${fields.join(" ")}\n`;
}
