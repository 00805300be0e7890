/** Builds the work once, with all its changes behind switches. */

import type { ChangeSyntax } from "../../languages/change-syntax.ts";
import { languageOf } from "../../languages/languages.ts";
import type { SwitchPick } from "../../languages/protocol.ts";
import { isStatement, type SyntaxNode } from "../../languages/syntax-tree.ts";
import { spliced } from "../../languages/text-syntax.ts";
import type { Work } from "../../languages/work.ts";
import { groupBy } from "../../text/group-by.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import type { Change } from "./changes/changes.ts";
import type { Edit } from "./edits.ts";

/** An edit, with the code around it that a switch can stand in for. */
export interface Switchable extends Edit {
  enclosing: SyntaxNode;
  /** For the only edit of its switch: expressions from `Tallies`, which are run each time that it is reached. */
  notes?: readonly string[];
}

export interface Switched<C extends Switchable = Change> {
  builtWork: BuiltWork;
  /** Those that compile, in their order. */
  changes: readonly C[];
  /** What the runner knows each by. */
  numbers: Map<Edit, SwitchPick>;
}

/** Each round drops the changes that do not compile. */
const MOST_ROUNDS = 5;

export async function buildSwitched<C extends Switchable>(
  work: Work,
  all: readonly C[],
  build: (work: Work) => Promise<BuiltWork>,
): Promise<Switched<C> | undefined> {
  const syntax = languageOf(work.language).changes;
  let changes = all;
  for (let round = 0; round < MOST_ROUNDS && changes.length > 0; round++) {
    const switches = [...groupBy(changes, ({ enclosing }) => enclosing).values()];
    const writers = new Map(work.files.map(({ path, text }) => [path, new Writer(path, text, switches, syntax)]));
    const builtWork = await build({ ...work, files: [...writers].map(([path, { text }]) => ({ path, text })) });
    const { errors } = builtWork.build;
    if (errors.length === 0) {
      const numbers = new Map(
        switches.flatMap((own, switchNumber) => own.map((one, i) => [one, { switchNumber, version: i + 1 }] as const)),
      );
      return { builtWork, changes, numbers };
    }
    const blamed = new Set(errors.flatMap(({ file, line }) => writers.get(file)?.owners[line - 1] ?? []));
    changes = blamed.size > 0 ? changes.filter((one) => !blamed.has(one)) : safer(changes);
  }
  return undefined;
}

/** An error that lies in no change comes from one that alters the flow, or of a method that has grown too long. */
function safer<C extends Switchable>(changes: readonly C[]): C[] {
  const values = changes.filter(({ enclosing }) => !isStatement(enclosing));
  return values.length < changes.length ? values : changes.slice(0, changes.length >> 1);
}

/** Where statements have no semicolon, one may span just what its expression does. */
const depthOf = ({ parent }: SyntaxNode): number => (parent ? depthOf(parent) + 1 : 0);

/** Writes one file with its changes, each on lines of its own so that an error shows which to drop. */
class Writer {
  text = "";
  /** By line. */
  readonly owners: (readonly Switchable[])[] = [[]];
  /** The switch that opens first is last. */
  private readonly waiting: { number: number; node: SyntaxNode; changes: readonly Switchable[] }[];

  constructor(
    path: string,
    private readonly source: string,
    switches: readonly (readonly [Switchable, ...Switchable[]])[],
    private readonly syntax: ChangeSyntax,
  ) {
    this.waiting = switches
      .flatMap((changes, number) => (changes[0].file === path ? { number, node: changes[0].enclosing, changes } : []))
      .sort(({ node: a }, { node: b }) => b.start - a.start || a.end - b.end || depthOf(b) - depthOf(a));
    this.copy(0, source.length, []);
  }

  private copy(start: number, end: number, owner: readonly Switchable[]): void {
    let done = start;
    for (let next = this.waiting.at(-1); next && next.node.start < end; next = this.waiting.at(-1)) {
      this.waiting.pop();
      const { number, node, changes } = next;
      const noted = [...(changes[0]?.notes ?? []), number].join(" + ");
      const { opening, branches, closing } = this.syntax.switchFor(node, number, changes.length, noted);
      this.put(this.source.slice(done, node.start), owner);
      this.put(opening, changes);
      this.copy(node.start, node.end, changes);
      for (const [i, one] of changes.entries()) this.put(`\n${branches[i]}${spliced(this.source, node, [one])}`, [one]);
      this.put(`\n${closing}`, changes);
      done = node.end;
    }
    this.put(this.source.slice(done, end), owner);
  }

  /** The lines that start in this piece are the owner's. */
  private put(piece: string, owner: readonly Switchable[]): void {
    this.text += piece;
    for (let at = piece.indexOf("\n"); at >= 0; at = piece.indexOf("\n", at + 1)) this.owners.push(owner);
  }
}
