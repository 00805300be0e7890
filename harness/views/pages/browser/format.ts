import type { LanguageName } from "../../../assignment/plugin/types.ts";

/** Filled in when a page is bundled. */
declare const LANGUAGE_TITLES: Record<LanguageName, string>;

export const languageTitle = (name: LanguageName): string => LANGUAGE_TITLES[name];

export const languageNames = (): string[] => Object.keys(LANGUAGE_TITLES);

export const points = (value: number): string => String(Math.round(value * 100) / 100).replace("-", "−");

export const signed = (value: number): string => `${value > 0 ? "+" : ""}${points(value)}`;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Keeps the recorded time zone: in the reader's own zone, work could look late. */
export const time = (iso: string): string =>
  iso
    .replace("T", " ")
    .replace(/\.\d+/, "")
    .replace(/Z$/, " UTC")
    .replace(/([+-]\d\d:\d\d)$/, " UTC$1");
