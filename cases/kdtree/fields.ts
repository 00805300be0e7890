import type { CaseFile } from "gradehound";
import { type Box, type Item, isNumber, type Key, type Line, plainValue } from "./calls.ts";

/** The difference of any two coordinates fits Java's `int`, so comparing by subtraction is right too. */
const FARTHEST = 1_000_000_000;
export const LONGEST_WORD = 40;

export interface TextLine extends Line {
  text: string;
}

export function linesOf(file: CaseFile): TextLine[] {
  return file.text.split("\n").flatMap((text, index) => {
    const reject = (cause: string): never => file.reject(index + 1, cause);
    return text.trim() ? [{ text: text.trim(), where: `${file.name}, line ${index + 1}`, reject }] : [];
  });
}

export const quote = (text: string): string =>
  JSON.stringify(text.slice(0, 60)) + (text.length > 60 ? " and more" : "");

export function readKey(text: string, k: number, line: Line): Key {
  const coordinates = text.split(",");
  if (coordinates.length !== k || !coordinates.every((coordinate) => /^[+-]?\d+$/.test(coordinate))) {
    line.reject(
      `this tree's keys are ${k === 1 ? "one whole number" : `${k} whole numbers`}, and ${quote(text)} is not.`,
    );
  }
  return withinLimits(coordinates.map(Number), line);
}

export function withinLimits(key: Key, line: Line): Key {
  if (key.some((coordinate) => Math.abs(coordinate) > FARTHEST)) {
    line.reject(`a coordinate must lie between -${FARTHEST} and ${FARTHEST}.`);
  }
  return key;
}

export function readItem(key: Key, id: string, value: string, line: Line): Item {
  if (Math.max(id.length, value.length) > LONGEST_WORD) {
    line.reject(`an id or a value may have at most ${LONGEST_WORD} characters.`);
  }
  if (isNumber(value) && !Number.isFinite(Number(value))) line.reject(`the value ${quote(value)} is too large.`);
  return { key, id, value: plainValue(value) };
}

export function readBox(lowText: string, highText: string, k: number, line: Line): Box {
  const low = readKey(lowText, k, line);
  const high = readKey(highText, k, line);
  if (low.some((coordinate, axis) => coordinate > (high[axis] ?? 0))) {
    line.reject("the first corner must be the lower one on every axis: students are promised that.");
  }
  return { low, high };
}

export function readCount(text: string, name: string, most: number, line: Line): number {
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  if (count < 1 || count > most) line.reject(`${name} must be a whole number from 1 to ${most}, not ${quote(text)}.`);
  return count;
}
