import { DateTime, Info, type Zone } from "luxon";

/** A date and a time of day as somebody wrote them, with the zone if they gave one. */
export interface WrittenTime {
  /** ISO 8601, without an offset. */
  local: string;
  /** False when only a day was written. `local` is then that day's last minute. */
  hasTime: boolean;
  zone?: string;
}

/** Throws an error that gives the cause, and says where the text was written. */
export type Reject = (cause: string) => never;

const ZONE =
  /(?:\s+([a-z_]+\/[\w/+-]+|utc|gmt)|(?<=:\d\d(?:\.\d+)?(?: ?[ap]m)?)\s*(?:utc|gmt)?(z|[+-]\d\d?(?::?\d\d)?))$/i;
const CLOCK = /(?:[\s,]+(?:at\s+)?|(?<=\d)T)(\d{1,2}:\d\d(?::\d\d)?)(?:\.\d+)?(?:\s*([ap])\.?m\.?)?$/i;
const DAY_FORMATS = ["yyyy M d", "d MMM yy", "d MMMM yy", "MMM d yy", "MMMM d yy"];

/** Reads the spellings that people type and spreadsheets save. It never guesses between day and month. */
export function readTime(text: string, reject: Reject): WrittenTime {
  const unreadable = (): never =>
    reject(`"${text}" is not a date. Write it like 2026-02-04T23:59, and a zone like America/New_York or +01:00`);
  const spaced = text.trim().replace(/\s+/g, " ");
  const zoneText = ZONE.exec(spaced);
  const zone = zoneText ? zoneName(zoneText[1] ?? zoneText[2] ?? "") : undefined;
  if (zone && !Info.normalizeZone(zone).isValid) reject(`there is no time zone "${zone}"`);

  const rest = spaced.slice(0, zoneText?.index);
  const clock = CLOCK.exec(rest);
  const days = readDay(rest.slice(0, clock?.index));
  const [day = unreadable(), otherDay] = days;
  if (otherDay && otherDay !== day) {
    reject(`"${text}" could be ${day} or ${otherDay}. Write it like ${day}T23:59, which spreadsheets leave alone`);
  }
  const [, digits = "23:59", half] = clock ?? [];
  const [hour = 0, minute, second] = digits.split(":").map(Number);
  if (half && hour > 12) unreadable();
  const hour24 = half ? (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0) : hour;
  const time = DateTime.fromObject({ hour: hour24, minute, second }, { zone: "utc" });
  if (!time.isValid || hour > 23) unreadable();
  return { local: `${day}T${time.toFormat("HH:mm:ss")}`, hasTime: clock !== null, zone };
}

function zoneName(text: string): string {
  const offset = /^([+-]\d\d?):?(\d\d)?$/.exec(text);
  if (offset) return `UTC${offset[1]}:${offset[2] ?? "00"}`;
  return /^(z|utc|gmt)$/i.test(text) ? "UTC" : text;
}

/** Every day that the text could mean. */
function readDay(text: string): string[] {
  const words = text
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i, "")
    .replace(/[-/., ]+/g, " ")
    .trim();
  const numeric = text.includes(".") ? ["d M yy"] : ["M d yy", "d M yy"];
  return [...DAY_FORMATS, ...numeric].flatMap((format) => {
    const day = DateTime.fromFormat(words, format, { zone: "utc", locale: "en-US" });
    return day.isValid && day.year >= 2000 ? [day.toISODate()] : [];
  });
}

export const inZone = (time: WrittenTime, fallback: Zone): DateTime =>
  DateTime.fromISO(time.local, { zone: time.zone ?? fallback }).setZone(fallback);

export const showTime = (time: DateTime): string => time.setLocale("en-US").toFormat("yyyy-MM-dd HH:mm z");

export const showWritten = ({ local, zone }: WrittenTime): string =>
  [local.slice(0, 16).replace("T", " "), zone].filter(Boolean).join(" ");
