/** Builds the work once, with all its changes behind a switch. */
import type { Host } from "../../languages/sites.ts";
import type { Work } from "../../languages/work.ts";
import { groupBy } from "../../text/group-by.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { type Change, hostKeyOf } from "./changes.ts";
import { spliced } from "./edits.ts";

export interface Switched {
  builtWork: BuiltWork;
  /** Those that compile, in their order. */
  changes: readonly Change[];
  /** What the runner knows each by. */
  numbers: Map<Change, { host: number; change: number }>;
}

/** Each round drops the changes that do not compile. */
const MOST_ROUNDS = 5;

export async function buildSwitched(
  work: Work,
  all: readonly Change[],
  build: (work: Work) => Promise<BuiltWork>,
): Promise<Switched | undefined> {
  let changes = all;
  for (let round = 0; round < MOST_ROUNDS && changes.length > 0; round++) {
    const hosts = [...groupBy(changes, hostKeyOf).values()];
    const writers = new Map(work.files.map(({ path, text }) => [path, new Writer(path, text, hosts)]));
    const builtWork = await build({ ...work, files: [...writers].map(([path, { text }]) => ({ path, text })) });
    const { errors } = builtWork.build;
    if (errors.length === 0) {
      const numbers = new Map(
        hosts.flatMap((own, host) => own.map((one, i) => [one, { host, change: i + 1 }] as const)),
      );
      return { builtWork, changes, numbers };
    }
    const blamed = new Set(errors.flatMap(({ file, line }) => writers.get(file)?.owners[line - 1] ?? []));
    changes = blamed.size > 0 ? changes.filter((one) => !blamed.has(one)) : safer(changes);
  }
  return undefined;
}

/** An error that lies in no change comes of one that alters the flow, or of a method that has grown too long. */
function safer(changes: readonly Change[]): Change[] {
  const values = changes.filter(({ host }) => !host.isStatement);
  return values.length < changes.length ? values : changes.slice(0, changes.length >> 1);
}

interface Hosted {
  number: number;
  host: Host;
  changes: readonly Change[];
}

/** Writes one file with its changes, each on lines of its own so that an error tells which to drop. */
class Writer {
  text = "";
  /** By line. */
  readonly owners: (readonly Change[])[] = [[]];
  private readonly waiting: Hosted[];

  constructor(
    path: string,
    private readonly source: string,
    hosts: readonly (readonly [Change, ...Change[]])[],
  ) {
    this.waiting = hosts
      .flatMap((changes, number) => (changes[0].file === path ? { number, host: changes[0].host, changes } : []))
      .sort(
        ({ host: a }, { host: b }) =>
          b.start - a.start || a.end - b.end || Number(a.isStatement) - Number(b.isStatement),
      );
    this.copy(0, source.length, []);
  }

  private copy(start: number, end: number, owner: readonly Change[]): void {
    let done = start;
    for (let next = this.waiting.at(-1); next && next.host.start < end; next = this.waiting.at(-1)) {
      this.waiting.pop();
      this.put(this.source.slice(done, next.host.start), owner);
      this.choice(next);
      done = next.host.end;
    }
    this.put(this.source.slice(done, end), owner);
  }

  /** No line ends before the choice opens, since in a script that could end a `return`. */
  private choice({ number, host, changes }: Hosted): void {
    const { isStatement, wrapper = "" } = host;
    const pick = `${host.pick}(${number})`;
    this.put(isStatement ? `{ if (${pick} == 0) {\n` : `${wrapper}(${pick} == 0 ? (\n`, changes);
    this.copy(host.start, host.end, changes);
    for (const [i, change] of changes.entries()) {
      const [test, code] = [`${pick} == ${i + 1}`, spliced(this.source, host, [change])];
      const isLast = i === changes.length - 1;
      const opening = isStatement ? `} else ${isLast ? "" : `if (${test}) `}{` : `) : ${isLast ? "" : `${test} ? `}(`;
      this.put(`\n${opening}${code}`, [change]);
    }
    this.put(isStatement ? "\n}}" : "\n))", changes);
  }

  /** The lines that start in this piece are the owner's. */
  private put(piece: string, owner: readonly Change[]): void {
    this.text += piece;
    for (let at = piece.indexOf("\n"); at >= 0; at = piece.indexOf("\n", at + 1)) this.owners.push(owner);
  }
}
