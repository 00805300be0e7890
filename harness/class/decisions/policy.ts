import { DateTime } from "luxon";
import { InputError } from "../../errors.ts";
import { roundMark } from "../../grading/report/marking.ts";
import { count } from "../../text/lists.ts";
import { readTime, showTime } from "../../text/time.ts";

interface Loss {
  amount: number;
  unit: "points" | "percent";
}

interface DailyPolicy {
  kind: "daily";
  due: DateTime;
  graceMinutes: number;
  eachDay: Loss;
  cap?: Loss;
}

/** Late work is held. Without a due date, the platform's late flag decides what is late. */
interface FirmPolicy {
  kind: "firm";
  due?: DateTime;
  graceMinutes: number;
}

export type Policy = FirmPolicy | DailyPolicy;

/** The command-line options, as typed. */
export interface PolicyTexts {
  due?: string;
  late?: string;
  grace?: string;
  lateCap?: string;
}

export function readPolicy(texts: PolicyTexts): Policy | undefined {
  const due = texts.due === undefined ? undefined : readDue(texts.due);
  if (texts.grace !== undefined && !due) refuse("--grace", "a grace period needs --due as well");
  const graceMinutes = texts.grace === undefined ? 0 : readGrace(texts.grace);
  if (texts.late === undefined || texts.late.toLowerCase() === "firm") {
    if (texts.lateCap !== undefined) {
      refuse("--late-cap", "a cap needs a penalty for each day. Give --late 10%, or drop the cap with --no-late-cap");
    }
    return due || texts.late ? { kind: "firm", due, graceMinutes } : undefined;
  }
  const eachDay =
    readLoss(texts.late) ??
    refuse("--late", `"${texts.late}" is not a policy. Give firm, points a day (5), or a percentage a day (10%)`);
  if (!due) refuse("--late", "a penalty for each day needs --due as well");
  const cap =
    texts.lateCap === undefined
      ? undefined
      : (readLoss(texts.lateCap) ??
        refuse("--late-cap", `"${texts.lateCap}" is not a cap. Give points (20), or a share of the maximum (30%)`));
  return { kind: "daily", due, graceMinutes, eachDay, cap };
}

function refuse(option: string, cause: string): never {
  throw new InputError(`${option}: ${cause}.`);
}

function readDue(text: string): DateTime {
  const { local, zone } = readTime(text, (cause) => refuse("--due", cause));
  if (!zone) refuse("--due", `add the course's time zone, as in "${text} America/New_York"`);
  return DateTime.fromISO(local, { zone });
}

function readGrace(text: string): number {
  const [, amount, hours] = /^(\d{1,5}(?:\.\d+)?) ?(?:(h|hrs?|hours?)|m|mins?|minutes?)$/i.exec(text.trim()) ?? [];
  if (amount === undefined) refuse("--grace", `"${text}" is not a length of time. Give minutes (15m) or hours (2h)`);
  return Math.ceil(Number(amount) * (hours ? 60 : 1));
}

function readLoss(text: string): Loss | undefined {
  const [, amount, percent] = /^(\d+(?:\.\d+)?) ?(%)?$/.exec(text) ?? [];
  if (amount === undefined || (percent && Number(amount) > 100)) return undefined;
  return { amount: Number(amount), unit: percent ? "percent" : "points" };
}

export function penaltyFor({ eachDay, cap }: DailyPolicy, days: number, maxScore: number): number {
  const pointsOf = ({ amount, unit }: Loss): number => (unit === "percent" ? (maxScore * amount) / 100 : amount);
  return roundMark(Math.min(days * pointsOf(eachDay), cap ? pointsOf(cap) : Number.POSITIVE_INFINITY));
}

const showLoss = ({ amount, unit }: Loss): string =>
  unit === "percent" ? `${amount}% of the maximum` : count(amount, "point");

export const dailyRate = ({ eachDay, cap }: DailyPolicy): string =>
  `${showLoss(eachDay)} a day${cap ? `, and at most ${showLoss(cap)}` : ""}`;

export function showDue(due: DateTime, { graceMinutes }: Policy): string {
  const grace = graceMinutes % 60 ? count(graceMinutes, "minute") : count(graceMinutes / 60, "hour");
  return graceMinutes ? `${showTime(due)}, with ${grace} of grace` : showTime(due);
}

export function describePolicy(policy: Policy): string {
  if (!policy.due) return "Work that the platform marks late is held.";
  const fate = policy.kind === "firm" ? "is held" : `loses ${dailyRate(policy)}`;
  return `Due ${showDue(policy.due, policy)}; later work ${fate}.`;
}
