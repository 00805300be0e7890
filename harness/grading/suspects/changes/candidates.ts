/** The order in which changes are tried, alone and together. */
import type { ChangeSyntax } from "../../../languages/change-syntax.ts";
import type { SyntaxNode } from "../../../languages/syntax-tree.ts";
import type { Edit } from "../edits.ts";
import { type Change, scopeOf } from "./changes.ts";
import { chainsIn, movesIn, otherEndsIn } from "./moves.ts";
import { everywhereAmong, repeatsAmong, swapsAmong } from "./pairs.ts";

/** Edits that are tried as one. */
export interface Candidate {
  edits: readonly Edit[];
  /** The lower, the commoner the slip that it would fix. */
  rank: number;
  /** Where its function starts. */
  scope: number;
  /** It is not behind switches, so the work must be built again for it. */
  isBuilt?: boolean;
  /** It may alter an answer although no case runs its code, as a declaration does. */
  isAlwaysReached?: boolean;
}

/** Each takes a build, so only the first few are tried. */
const MOST_BUILT = 40;
const MOST_CHAINED = 4;

/** What fixed other parts, in `earlier`, is tried first. */
export function candidatesOf(
  changes: readonly Change[],
  earlier: readonly Edit[],
  nodes: readonly SyntaxNode[],
  syntax: ChangeSyntax,
): Candidate[] {
  const slips = new Set(earlier.flatMap((edit) => ("slip" in edit ? edit.slip : [])));
  const together = (edits: readonly Change[]): Candidate => ({
    edits,
    rank: Math.max(...edits.map(({ rank }) => rank)),
    scope: edits[0]?.scope ?? 0,
  });
  const singles = (isWanted: (change: Change) => boolean): Candidate[] =>
    changes.filter(isWanted).map((one) => together([one]));
  const everywhere = everywhereAmong(changes).map(together);
  const built = (edits: readonly Edit[], node: SyntaxNode): Candidate => ({
    edits,
    rank: 2,
    scope: scopeOf(node),
    isBuilt: true,
  });
  const rows = nodes.map((node) => chainsIn(node, syntax).map((edits) => built(edits, node)));
  // Tests that no longer exclude one another need an `else` between them.
  const chained = rows
    .flatMap((chains) => chains.slice(-1))
    .flatMap((chain) =>
      everywhere
        .filter(({ scope, rank }) => scope === chain.scope && rank === 0)
        .map(({ edits }) => ({ ...chain, edits: [...chain.edits, ...edits] })),
    );
  const moves = [movesIn, otherEndsIn].map((kind) =>
    nodes.flatMap((node) => kind(node, syntax).map((edits) => built(edits, node))),
  );
  const rewrites = nodes.flatMap((node) =>
    syntax.rewrites(node).map((pieces): Candidate => {
      const edits = pieces.map((one) => ({ ...one, file: node.file, from: node.source.slice(one.start, one.end) }));
      return { ...built(edits, node), rank: -1, isAlwaysReached: true };
    }),
  );
  return [
    ...singles(({ slip }) => slips.has(slip)),
    ...rewrites.slice(0, MOST_BUILT),
    ...singles(({ slip, rank }) => !slips.has(slip) && rank === 0),
    ...everywhere.filter(({ rank }) => rank === 0),
    ...chained.slice(0, MOST_CHAINED),
    ...singles(({ slip, rank }) => !slips.has(slip) && rank > 0 && rank < 3),
    ...[...repeatsAmong(changes), ...swapsAmong(changes.filter(({ rank }) => rank < 3))].map(together),
    ...everywhere.filter(({ rank }) => rank > 0),
    ...[rows.flat(), ...moves].flatMap((some) => some.slice(0, MOST_BUILT)),
    ...singles(({ slip, rank }) => !slips.has(slip) && rank >= 3),
  ];
}
