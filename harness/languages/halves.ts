/** Splits files in which public and hidden tests are mixed. */
import type { ProjectFile, TestMarks } from "./survey.ts";

/** A top-level class, or a member of a class that holds tests. Its id is its index in the list of all pieces. */
export interface Piece {
  real: string;
  start: number;
  end: number;
  isTopLevel: boolean;
  /** A member uses its class, and a class uses its hooks. */
  uses: number[];
}

export interface PlacedTest {
  /** Ids of pieces. The method may be inherited, and is -1 if it comes from a library. */
  method: number;
  inClass: number;
}

type Test = PlacedTest & { isHidden: boolean };

export function halvesOf(
  files: readonly ProjectFile[],
  pieces: readonly Piece[],
  tests: readonly Test[],
  without: (text: string, gone: readonly Piece[]) => string,
): TestMarks["halves"] {
  const [open = [], hidden = []] = [false, true].map((isHidden) =>
    tests.filter((test) => test.isHidden === isHidden).flatMap(({ method, inClass }) => [method, inClass]),
  );
  const methods = new Set(tests.map(({ method }) => method));
  const onlyIn = (half: number[], other: number[]): Set<number> =>
    new Set(half.filter((id) => methods.has(id) && !other.includes(id)));
  const [openMethods, hiddenMethods] = [onlyIn(open, hidden), onlyIn(hidden, open)];
  const reachedFrom = (roots: readonly number[], barred?: ReadonlySet<number>): Set<number> => {
    const reached = new Set(roots);
    for (const id of reached) for (const used of pieces[id]?.uses ?? []) if (!barred?.has(used)) reached.add(used);
    return reached;
  };
  const forHidden = reachedFrom(hidden);
  const idsIn = ({ real }: ProjectFile): number[] => pieces.flatMap((piece, id) => (piece.real === real ? id : []));
  const unrelated = files.flatMap(idsIn).filter((id) => pieces[id]?.isTopLevel && !forHidden.has(id));
  const kept = reachedFrom([...open, ...unrelated], hiddenMethods);

  const halves: TestMarks["halves"] = new Map();
  for (const file of files) {
    const ids = idsIn(file);
    const isPublic = ids.length === 0 || ids.some((id) => kept.has(id));
    if (isPublic && !ids.some((id) => hidden.includes(id))) continue;
    const textWithout = (isGone: (id: number) => boolean): string =>
      without(
        file.text,
        ids.filter(isGone).flatMap((id) => pieces[id] ?? []),
      );
    halves.set(file.real, {
      public: isPublic ? textWithout((id) => !kept.has(id)) : undefined,
      hidden: textWithout((id) => openMethods.has(id)),
    });
  }
  return halves;
}
