/** Keeps students' names out of a marker's sight. It guards against bias, and not against a marker who wants to know. */
import { cloneDeepWith, identity } from "es-toolkit";
import type { Passage, Report, SimilarPair, SubmissionReport } from "../../grading/report/report.ts";
import { compareText } from "../../text/compare.ts";
import { digestOf } from "../../text/digest.ts";
import { groupBy } from "../../text/group-by.ts";
import { nameReplacer } from "./name-in-text.ts";

export interface HiddenNames {
  aliasOf(id: string): string;
  idOf(alias: string): string | undefined;
  /** Copies a value, masking the student's name in all its strings. */
  mask<T>(value: T, work: SubmissionReport): T;
  /** Puts the names back, as in the path of a file that is commented on. */
  unmask<T>(value: T): T;
  work(work: SubmissionReport): SubmissionReport;
  report(report: Report): Report;
}

export const SHOWN_NAMES: HiddenNames = {
  aliasOf: identity,
  idOf: identity,
  mask: identity,
  unmask: identity,
  work: identity,
  report: identity,
};

const MASK = /\[name [0-9a-f]{8}\]/g;

const mapStrings = <T>(value: T, change: (text: string) => string): T =>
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
    const replaceNames = nameReplacer(authors);
    return mapStrings(value, (text) =>
      replaceNames(text, (name) => {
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
  const byId = new Map(everyone.map((one) => [one.id, one]));
  const pair = ({ left, right, rightSources, similarity, matches, group }: SimilarPair): SimilarPair => {
    const maskFor = (id: string, passage: Passage): Passage => {
      const author = byId.get(id);
      return author ? mask(passage, author) : passage;
    };
    return {
      left: aliasOf(left),
      right: aliasOf(right),
      rightSources,
      similarity,
      group: group && anonymous(group),
      matches: matches.map((match) => ({ left: maskFor(left, match.left), right: maskFor(right, match.right) })),
    };
  };
  return {
    aliasOf,
    idOf: (alias) => idsByAlias.get(alias),
    mask,
    unmask: (value) => mapStrings(value, (text) => text.replace(MASK, (token) => masked.get(token) ?? token)),
    work,
    report: (report) => ({
      ...report,
      // The overview shows no code, and leaving it out saves most of the masking.
      submissions: report.submissions
        .map((one) => work({ ...one, sources: [], documents: undefined, versions: undefined }))
        .sort((a, b) => compareText(a.id, b.id)),
      mistakes: report.mistakes.map(anonymous),
      alike: report.alike.map(anonymous),
      arrivals: undefined,
      similar: report.similar.map(pair),
    }),
  };
}
