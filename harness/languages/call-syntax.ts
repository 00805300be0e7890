/** What a language does for the cases that are generated from unit tests' calls. */
import type { Assignment, SourceFile } from "../assignment/assignment.ts";
import type { Value } from "../assignment/generated/value.ts";
import type { SyntaxNode } from "./syntax-tree.ts";
import type { Replacement } from "./text-syntax.ts";

export interface CallTest {
  /** Letters and digits. */
  id: string;
  call: Value;
  /** The result or, if `isInPlace`, the list of the arguments as the call leaves them. */
  expected: Value;
  isInPlace: boolean;
  /** The solution's file that has the function. */
  entry: SourceFile;
  /** A file of tests that calls it. */
  like: SourceFile;
}

export interface CallSyntax {
  /** The edits that make a function of the reference report its calls, where the runner cannot hear them by itself. */
  reporting?(node: SyntaxNode): Replacement[];
  /** A file for hidden/, with one test. */
  testOf(test: CallTest, assignment: Assignment): SourceFile;
}
