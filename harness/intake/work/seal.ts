import { digestOf } from "../../text/digest.ts";

const SEAL = /<!-- As it was handed out: (\w+) -->/;

/** A digest of the letters and digits only, so that reformatting in an editor does not change it. */
const sealOf = (text: string): string => digestOf(text.replace(/[^\p{L}\p{N}]/gu, "")).slice(0, 12);

/** Adds a checksum that distinguishes a kit's README from a student's own, even if the original is later edited. */
export const sealed = (text: string): string => `${text}\n<!-- As it was handed out: ${sealOf(text)} -->\n`;

export const isAsHandedOut = (text: string): boolean => SEAL.exec(text)?.[1] === sealOf(text.replace(SEAL, ""));
