/** What the grader found in one submission's files. */
import type { SourceFile } from "../../assignment/assignment.ts";
import type { Fault, Json, LanguageName, Place, Quotation } from "../../assignment/plugin/types.ts";

export interface ItemScore {
  id: string;
  title: string;
  score: number;
  maxScore: number;
}

/** Invisible characters in `text` are already marked. A "gap" line says what was left out. */
export interface DiffLine {
  kind: "same" | "expected" | "actual" | "gap";
  text: string;
}

export interface Example {
  where: string;
  summary: string;
  sketch?: string;
  diff?: DiffLine[];
  fault?: Fault;
  /** The last of what the program printed there. */
  standardError?: string;
  /** Where a unit test failed: its code, and what was printed while it ran. */
  test?: { title: string; code: Quotation[]; printed?: string };
  replay?: Json;
}

/** A group of the rubric that lost marks or, for unit tests, one test in it. */
export interface Failure {
  item: string;
  group: string;
  title: string;
  /** The first public question that went wrong. */
  example?: Example;
  /** A unit test's own, where `example` is that of a cause which it shares with others. */
  ownExample?: Example;
  /** In place of an example: why there is none. */
  note?: string;
  /** For staff alone: the first hidden one, where no public question went wrong. Each hidden test has its own. */
  hiddenExample?: Example;
}

export interface Diagnosis {
  id: string;
  part: string;
  title: string;
  hint: string;
  /** The title and the hint as one text. */
  message: string;
  /** The smallest public question that shows the mistake. */
  example: Example;
}

/** What is known of failures that no known mistake explains: their lines, what they share, or that nothing is written. */
export interface Clue {
  parts: string[];
  title: string;
  text?: string;
  lines?: Place[];
  isStarter?: boolean;
  /** It is about one of the student's own tests, which fails or does not run. */
  isStudentTest?: boolean;
  /** The failures that it accounts for have this example too. */
  example: Example;
  /** A generated case that fails too, and is smaller. */
  smallest?: Example;
  /** Its example is a generated case, so it accounts for no failure. */
  isGenerated?: boolean;
}

/** Small changes to the work, each as its line is and would be, and the automatic marks that it would then earn. */
export interface NearMiss {
  /** `movedTo` says in words where a statement would go. */
  changes: (Place & { from: string; to: string; movedTo?: string })[];
  score: number;
  /** The changed work may pass them and still be wrong. */
  restsOnFewChecks?: boolean;
}

/** What grading one submission's files gave, before any human decision. */
export interface Marking {
  language: LanguageName;
  items: ItemScore[];
  failures: Failure[];
  diagnoses: Diagnosis[];
  clues?: Clue[];
  /** The lines where a small change fixes a part. */
  suspects?: Place[];
  /** The smallest generated input on which the work differs from the reference. It moves no mark. */
  counterexample?: string;
  /** For staff alone, on work with full marks: the ids of the generated cases on which it differs from the reference. */
  differsOn?: string[];
  /** For staff alone. */
  nearMiss?: NearMiss;
  /** For staff alone: the unit tests that fail, by their places in the report's `tests`. */
  failedTests?: number[];
  /** For each part whose failures no known mistake explains, a digest of its wrong public answers. */
  unexplained: Record<string, string>;
  /** For staff alone. */
  remarks: string[];
  /** The files that were graded. */
  sources: SourceFile[];
}

/** Marks are kept to two decimals, so that sums show no floating-point dust. */
export const roundMark = (mark: number): number => Math.round(mark * 100) / 100 || 0;

/** The sum of the automatic marks, whatever the status. */
export const rawScoreOf = (submission: Pick<Marking, "items">): number =>
  roundMark(submission.items.reduce((sum, item) => sum + item.score, 0));

export const cluesOnTests = (clues: readonly Clue[] = []): Clue[] => clues.filter(({ isStudentTest }) => isStudentTest);
