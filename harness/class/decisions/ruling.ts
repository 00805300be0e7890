import { roundMark } from "../../grading/report/marking.ts";
import { total } from "../../grading/score.ts";
import { type Reject, readTime } from "../../text/time.ts";
import { type Cells, NONE } from "../../views/pages/marking.ts";
import type { Rubric, Ruling, Stated } from "./decision.ts";

interface Reading {
  subject: string;
  /** Called only if the value is not `NONE`. */
  ruling(): Ruling;
}

type Reader = (cells: Cells, rubric: Rubric, reject: Reject) => Reading;

const NUMBER = /^([+-]?)(\d+|\d*\.\d+|\d+,\d{1,2})$/;

const READERS: Record<string, Reader> = {
  mark({ item: text, value }, rubric, reject) {
    const item = text ? readItem(text, rubric, reject) : undefined;
    const ruling = (): Ruling => {
      const mark =
        (/^[+-]/.test(value) ? undefined : readNumber(value)) ??
        reject(`"${value}" is not a mark. Write the new mark itself, as a number such as 7.5, with no sign or unit`);
      assertWithin(mark, item, rubric, reject);
      return item ? { kind: "item-mark", item: item.id, mark } : { kind: "final-mark", mark };
    };
    return { subject: item ? `mark for ${item.id}` : "final mark", ruling };
  },
  adjust({ item: text, value, reason }, rubric, reject) {
    const item = text ? readItem(text, rubric, reject) : undefined;
    const ruling = (): Ruling => {
      const points =
        readNumber(value) ?? reject(`"${value}" is not an adjustment. Write the points, such as -5 or 2.5`);
      assertWithin(Math.abs(points), item, rubric, reject);
      return { kind: "adjust", item: item?.id, points };
    };
    return { subject: `adjustment${item ? ` of ${item.id}` : ""} for "${reason}"`, ruling };
  },
  accept: ofWholeWork("accept", (value, reject) => ({ kind: "accept", points: readLoss(value, reject) })),
  deduction({ item: text, value }, rubric, reject) {
    const { item, name } = readDeductionName(text, rubric, reject);
    const ruling = (): Ruling => {
      const points = readLoss(value, reject);
      assertWithin(points, item, rubric, reject);
      return { kind: "deduction", item: item.id, name, points };
    };
    return { subject: `deduction ${name}`, ruling };
  },
  deduct({ item: text, value }, rubric, reject) {
    const { item, name } = readDeductionName(text, rubric, reject);
    const ruling = (): Ruling =>
      value ? reject(`the points belong in the "deduction" row of ${name}`) : { kind: "deduct", item: item.id, name };
    return { subject: `deduction ${name}`, ruling };
  },
  comment({ item, value, reason }, _, reject) {
    const [, file, line] = /^(.+?)(?::(\d+))?$/s.exec(item) ?? [];
    const ruling = (): Ruling =>
      value
        ? reject("a comment has no value. Its text is the reason, and its item is a place such as README:12")
        : { kind: "comment", file, line: Number(line) || undefined };
    return { subject: `comment "${reason}"${item && ` on ${item}`}`, ruling };
  },
  extension: ofWholeWork("extension", (value, reject) => {
    const days = /^\+?(\d{1,3}) ?days?$/i.exec(value)?.[1];
    if (/^\d{1,3}$/.test(value)) reject(`write "${value} days" if that is what is meant, or give a date`);
    return { kind: "extension", until: days ? { days: Number(days) } : readTime(value, reject) };
  }),
  submitted: ofWholeWork("submitted", (value, reject) => {
    const at = readTime(value, reject);
    return at.hasTime ? { kind: "submitted", at } : reject(`"${value}" needs a time of day as well`);
  }),
  release: ofWholeWork("release", (value, reject) =>
    value ? reject(`a release has no value, but "${value}" is given`) : { kind: "release" },
  ),
  files: ofWholeWork("files", (path) => ({ kind: "files", path })),
  version: ofWholeWork("version", (files) => ({ kind: "version", files })),
  match: ofWholeWork("match", (id) => ({ kind: "match", id })),
  confirm: ofWholeWork("confirm", (stamp) => ({ kind: "confirm", stamp })),
};

/** Parses a row's decision, item, value and reason. */
export function readRuling(cells: Cells, rubric: Rubric, reject: Reject): Stated {
  const word = cells.decision.toLowerCase();
  const read =
    (Object.hasOwn(READERS, word) && READERS[word]) ||
    reject(`there is no decision "${cells.decision}". Write one of ${Object.keys(READERS).join(", ")}`);
  const { subject, ruling } = read(cells, rubric, reject);
  const stated: Stated = {
    ...(cells.value.toLowerCase() === NONE ? { kind: "none" } : ruling()),
    subject,
    reason: cells.reason,
  };
  return stated.reason || !needsReason(stated, rubric) ? stated : reject("the reason is missing");
}

function needsReason(stated: Stated, rubric: Rubric): boolean {
  if (stated.kind === "final-mark") return stated.mark < maxScoreOf(rubric);
  if (stated.kind === "item-mark")
    return !itemsOf(rubric).some((one) => one.id === stated.item && one.points === stated.mark);
  return !["deduct", "match", "confirm", "none"].includes(stated.kind);
}

type Item = Rubric["rubric"][number];

const itemsOf = ({ rubric, manual }: Rubric): Item[] => [...rubric, ...manual];

const totalOf = (items: readonly Item[]): number => total(items.map(({ points }) => points));

export const maxScoreOf = ({ rubric, manual }: Rubric): number =>
  totalOf([...rubric, ...manual.filter((item) => !item.extra)]);

function ofWholeWork(word: string, readValue: (value: string, reject: Reject) => Ruling): Reader {
  return ({ item, value }, _, reject) => {
    if (item) reject(`"${word}" has no item, so "${item}" does not belong here`);
    if (!value && word !== "release") reject(`"${word}" needs a value`);
    return { subject: word, ruling: () => readValue(value, reject) };
  };
}

function readItem(text: string, rubric: Rubric, reject: Reject): Item {
  const [items, wanted] = [itemsOf(rubric), text.toLowerCase()];
  return (
    items.find(({ id }) => id === wanted) ??
    items.find(({ title }) => title.toLowerCase() === wanted) ??
    reject(`there is no item "${text}". The items are ${items.map(({ id }) => id).join(", ")}`)
  );
}

function readDeductionName(text: string, rubric: Rubric, reject: Reject): { item: Item; name: string } {
  const [, itemText = "", own = ""] =
    /^(.+)\/([^/]+)$/s.exec(text) ??
    reject(`"${text}" names no deduction. Write its item and a name, as in style/indent`);
  const item = readItem(itemText.trim(), rubric, reject);
  return { item, name: `${item.id}/${own.trim().normalize().toLowerCase()}` };
}

function readNumber(value: string): number | undefined {
  const [, sign, digits] = NUMBER.exec(value.replace(/^[−–]/, "-")) ?? [];
  return digits === undefined ? undefined : roundMark(Number(sign + digits.replace(",", ".")));
}

/** "2" and "-2" both mean two points off. */
const readLoss = (value: string, reject: Reject): number =>
  Math.abs(readNumber(value) ?? reject(`"${value}" is not a number of points to take off, such as 2`));

function assertWithin(points: number, item: Item | undefined, rubric: Rubric, reject: Reject): void {
  const most = item?.points ?? totalOf(itemsOf(rubric));
  if (points > most)
    reject(`${points} is more than the ${most} that ${item ? `${item.id} is worth` : "can be earned"}`);
}
