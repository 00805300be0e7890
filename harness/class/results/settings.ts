import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { InputError } from "../../errors.ts";
import type { Report } from "../../grading/report/report.ts";
import { describePolicy, type Policy, type PolicyTexts, readPolicy } from "../decisions/policy.ts";
import { STATE } from "./names.ts";
import { newest, type ResultFiles } from "./swap.ts";

/** The command-line options. Undefined keeps the last run's value, and false drops it. */
export interface SettingFlags {
  due?: string | false;
  late?: string;
  grace?: string | false;
  lateCap?: string | false;
  times?: string | false;
  roster?: string | false;
  earlier?: string | false;
  commitTimes?: boolean;
}

/** `roster` and `times` are the original file names. We keep copies, since downloads get deleted. */
interface Saved extends PolicyTexts {
  roster?: string;
  times?: string;
  timesGivenAt?: string;
  earlier?: string;
  commitTimes?: true;
}

export interface GradeSettings {
  policy?: Policy;
  times?: string;
  hasNewTimes: boolean;
  /** When these times were first given, in ISO 8601. */
  timesGivenAt?: string;
  roster?: string;
  earlier?: string;
  commitTimes?: boolean;
  /** A sentence for each setting in force. */
  notices: string[];
  /** Whether the flags differ from the last run's settings. */
  changed: boolean;
  /** The files that keep these settings for the next run. */
  files: ResultFiles;
}

const SETTINGS = `${STATE}/settings.json`;
const COMMIT_TIMES = "Times of submission: the dates of commits, which students can set.";
const copyOf = (sheet: string, name: string): string => `${STATE}/${sheet}${extname(name).toLowerCase()}`;
const choose = (flag: string | false | undefined, kept?: string): string | undefined =>
  flag === false ? undefined : (flag ?? kept);

function savedIn(folder: string): Saved {
  const path = newest(folder, SETTINGS);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

/** The late policy that a report was graded under. Throws if it is lost, since penalties would silently disappear. */
export function keptPolicy(folder: string, { lateness }: Pick<Report, "lateness">): Policy | undefined {
  const policy = readPolicy(savedIn(folder));
  if (policy || !lateness) return policy;
  throw new InputError(
    `${join(folder, SETTINGS)}: this file, which holds the late policy, is missing. Copy it with the results.`,
  );
}

/** The settings as they are, for a report that is written again without a run. */
export function keptFiles(folder: string): ResultFiles {
  const { roster, times } = savedIn(folder);
  const paths = [SETTINGS, ...(roster ? [copyOf("roster", roster)] : []), ...(times ? [copyOf("times", times)] : [])];
  const present = paths.filter((path) => existsSync(join(folder, path)));
  return new Map(present.map((path) => [path, () => readFileSync(join(folder, path))]));
}

export function resolveSettings(folder: string, flags: SettingFlags): GradeSettings {
  const kept = savedIn(folder);
  const keptTexts: PolicyTexts = flags.due === false ? {} : kept;
  const saved: Saved = {
    due: choose(flags.due, keptTexts.due),
    late: choose(flags.late, keptTexts.late),
    grace: choose(flags.grace, keptTexts.grace),
    lateCap: choose(flags.lateCap, keptTexts.lateCap),
    roster: choose(flags.roster && basename(flags.roster), kept.roster),
    times: choose(flags.times && basename(flags.times), kept.times),
    earlier: choose(flags.earlier && resolve(flags.earlier), kept.earlier),
    commitTimes: (flags.commitTimes ?? kept.commitTimes) || undefined,
  };
  const policy = readPolicy(saved);
  if (saved.earlier && !existsSync(saved.earlier)) {
    throw new InputError(`${saved.earlier}: the earlier term's work is not there. Give --earlier, or --no-earlier.`);
  }

  const files: ResultFiles = new Map([[SETTINGS, () => JSON.stringify(saved)]]);
  const keep = (sheet: "roster" | "times"): { path?: string; isNew: boolean } => {
    const copy = kept[sheet] && newest(folder, copyOf(sheet, kept[sheet]));
    const path = choose(flags[sheet], copy);
    if (!path || !saved[sheet]) return { isNew: false };
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new InputError(`${path}: there is no such file.`);
    files.set(copyOf(sheet, saved[sheet]), () => readFileSync(path));
    return { path, isNew: !(copy && existsSync(copy) && readFileSync(copy).equals(readFileSync(path))) };
  };
  const [roster, times] = [keep("roster"), keep("times")];
  saved.timesGivenAt = times.isNew ? new Date().toISOString() : saved.times && kept.timesGivenAt;

  const notice = (sentence: string, isKept: boolean, dropFlag: string): string =>
    isKept ? `${sentence} (Kept from the last run; ${dropFlag} drops it.)` : sentence;
  const isPolicyKept = (["due", "late", "grace", "lateCap"] as const).some((name) => saved[name] && !flags[name]);
  const notices = [
    policy && notice(describePolicy(policy), isPolicyKept, "--no-due"),
    saved.roster && notice(`Roster: ${saved.roster}.`, !flags.roster, "--no-roster"),
    saved.times && notice(`Times of submission: ${saved.times}.`, !flags.times, "--no-times"),
    saved.commitTimes && notice(COMMIT_TIMES, !flags.commitTimes, "--no-commit-times"),
    saved.earlier && notice(`Compared with ${saved.earlier}.`, !flags.earlier, "--no-earlier"),
  ].filter((sentence) => typeof sentence === "string");
  return {
    policy,
    times: times.path,
    hasNewTimes: times.isNew,
    timesGivenAt: saved.timesGivenAt,
    roster: roster.path,
    earlier: saved.earlier,
    commitTimes: saved.commitTimes,
    notices,
    changed: JSON.stringify(saved) !== JSON.stringify(kept) || roster.isNew || times.isNew,
    files,
  };
}
