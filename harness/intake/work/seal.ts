import { digestOf } from "../../text/digest.ts";

const SEAL = /<!-- As it was handed out: (\w+) -->/;

/** Of the words alone, which an editor's formatting leaves as they are. */
const sealOf = (text: string): string => digestOf(text.replace(/[^\p{L}\p{N}]/gu, "")).slice(0, 12);

/** Lets a kit's README be told from a student's own, even after the instructor has reworded the assignment's. */
export const sealed = (text: string): string => `${text}\n<!-- As it was handed out: ${sealOf(text)} -->\n`;

export const isAsHandedOut = (text: string): boolean => SEAL.exec(text)?.[1] === sealOf(text.replace(SEAL, ""));
