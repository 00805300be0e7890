import { once } from "es-toolkit";
import { DateTime, Info } from "luxon";
import { InputError } from "../../errors.ts";
import { squash } from "../../text/compare.ts";
import { readTime } from "../../text/time.ts";

const LOCALES = ["en", "de", "es", "fr"];

const englishMonths = once(() => {
  const english = Info.months("short", { locale: "en" });
  const years = LOCALES.flatMap((locale) => [Info.months("long", { locale }), Info.months("short", { locale })]);
  return new Map(years.flatMap((months) => months.map((month, index) => [squash(month), english[index]] as const)));
});

const inEnglish = (word: string): string => englishMonths().get(squash(word)) ?? word;

/** ISO 8601 for a time as a platform spells it; nothing if it is unreadable, ambiguous or only a day. */
export function readPlatformTime(text: string): string | undefined {
  const plain = text
    .slice(0, 100)
    .replace(/^\p{L}+,|^\p{L}{3,6}di\b|^dimanche|\b(de|uhr)\b/giu, " ")
    .replace(/\p{L}{3,}/gu, inEnglish)
    // A file's name cannot hold a colon: "120 AM" is 1:20.
    .replace(/(\d{4},? .*?)\b(\d{1,2})[_.h]?(\d\d)( ?[ap]\.?m\.?)?$/i, (all, day: string, hour, minute, half = "") =>
      day.includes(":") ? all : `${day}${hour}:${minute}${half}`,
    );
  try {
    const { local, hasTime, zone } = readTime(plain, (cause) => {
      throw new InputError(cause);
    });
    if (!hasTime) return undefined;
    return zone ? (DateTime.fromISO(local, { zone }).toISO({ suppressMilliseconds: true }) ?? undefined) : local;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
