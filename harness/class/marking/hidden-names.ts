/** Keeps students' names out of a marker's sight. It guards against bias, and not against a marker who wants to know. */
import { cloneDeepWith, deburr, escapeRegExp, uniq } from "es-toolkit";
import type { Report, SubmissionReport } from "../../grading/report.ts";
import { compareText } from "../../text/compare.ts";
import { groupBy } from "../../text/group-by.ts";
import { digestOf } from "../results/names.ts";

export interface HiddenNames {
  aliasOf(id: string): string;
  idOf(alias: string): string | undefined;
  /** Any value, with the student's name masked in every text of it. */
  mask<T>(value: T, work: SubmissionReport): T;
  /** Puts the names back, as in the path of a file that is commented on. */
  unmask<T>(value: T): T;
  work(work: SubmissionReport): SubmissionReport;
  report(report: Report): Report;
}

const MASK = /\[name [0-9a-f]{8}\]/g;

const withTexts = <T>(value: T, change: (text: string) => string): T =>
  cloneDeepWith(value, (inner) => (typeof inner === "string" ? change(inner) : undefined));

export function hiddenNames(everyone: readonly SubmissionReport[]): HiddenNames {
  const teams = groupBy(everyone, ({ team }) => team);
  const aliases = new Map<string, string>();
  const idsByAlias = new Map<string, string>();
  for (const { id } of everyone) {
    let length = 5;
    const alias = (): string => `Student ${digestOf(id).slice(0, length)}`;
    while (idsByAlias.has(alias())) length++;
    aliases.set(id, alias());
    idsByAlias.set(alias(), id);
  }
  const aliasOf = (id: string): string => aliases.get(id) ?? id;

  const masked = new Map<string, string>();
  const mask: HiddenNames["mask"] = (value, work) => {
    const authors = (work.team !== undefined && teams.get(work.team)) || [work];
    const pattern = new RegExp(
      `(?<![\\p{L}\\d])(?:${[...authors.flatMap(namesOf), "(?!)"].join("|")})(?!\\p{L})`,
      "giu",
    );
    return withTexts(value, (text) =>
      text.replace(pattern, (name) => {
        const token = `[name ${digestOf(name).slice(0, 8)}]`;
        masked.set(token, name);
        return token;
      }),
    );
  };
  const work = (one: SubmissionReport): SubmissionReport => {
    const nameless = (result: SubmissionReport): SubmissionReport => ({ ...result, id: aliasOf(one.id), student: {} });
    const versions = one.versions?.map((version) => ({ ...version, result: nameless(version.result) }));
    return mask({ ...nameless(one), team: undefined, versions }, one);
  };
  const anonymous = <T extends { students: string[] }>(group: T): T => ({
    ...group,
    students: group.students.map(aliasOf),
  });
  return {
    aliasOf,
    idOf: (alias) => idsByAlias.get(alias),
    mask,
    unmask: (value) => withTexts(value, (text) => text.replace(MASK, (token) => masked.get(token) ?? token)),
    work,
    report: (report) => ({
      ...report,
      // The overview shows no code, which is most of what there is to mask.
      submissions: report.submissions
        .map((one) => work({ ...one, sources: [], documents: undefined, versions: undefined }))
        .sort((a, b) => compareText(a.id, b.id)),
      mistakes: report.mistakes.map(anonymous),
      alike: report.alike.map(anonymous),
      similar: report.similar.map((pair) => ({ ...pair, left: aliasOf(pair.left), right: aliasOf(pair.right) })),
    }),
  };
}

/** Two words of the name side by side, an address or an id. One word alone, such as Max or Long, may be code. */
function namesOf({ id, student: { name = id, email, login, lmsId } }: SubmissionReport): string[] {
  const words = name.match(/(?:\p{L}['’])?[\p{L}\p{M}]{2,}/gu) ?? [];
  const either = (texts: readonly string[]): string =>
    `(?:${uniq(texts.flatMap((text) => [text, deburr(text)]))
      .map((text) => text.replace(/['’]/, "['’]?"))
      .join("|")})`;
  const run = (some: readonly string[]): string => `${either(some)}(?:[ ,._-]*(?:\\p{L}\\.? )?${either(some)})+`;
  // Canvas runs the names together.
  const [joined = ""] = words.length === 1 ? words : [];
  const halves = Array.from({ length: Math.min(joined.length, 40) - 3 }, (_, i) => [
    joined.slice(0, i + 2),
    joined.slice(i + 2),
  ]);
  const ids = [email, login, lmsId].filter(
    (text): text is string => text !== undefined && /^(?!\d{4}$).{4}/.test(text),
  );
  return [
    ...ids.map(escapeRegExp),
    ...(words.length > 1 ? [run(words)] : []),
    ...halves.map(([last = "", first = ""]) => `${first}[ ._-]*${last}|${last}[ ,._-]+${first}`),
  ];
}
