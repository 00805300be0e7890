import type { Assignment, SourceFile } from "../assignment/assignment.ts";
import type { LanguageName } from "../assignment/plugin/types.ts";
import type { CallSyntax } from "./call-syntax.ts";
import type { ChangeSyntax } from "./change-syntax.ts";
import type { LibrarySupport } from "./library-support.ts";
import type { Machine } from "./machine.ts";
import type { LibraryFile, ProjectFile, Survey } from "./survey.ts";
import type { Command, Selection } from "./test-commands.ts";
import type { TestFinder } from "./test-source.ts";
import type { TextSyntax } from "./text-syntax.ts";
import type { Toolchain } from "./toolchain.ts";

/**
 * Just enough of a source to tell whether it may be an entry. It is read from words and braces, since it must work on
 * files that no parser accepts, and before any compiler has started.
 */
export interface Scan {
  /** Empty if there is none. */
  packageName: string;
  /** Types declared at the top level. */
  declares: string[];
  /** It could be run as a program. */
  mayStart: boolean;
}

export interface UnitTestSupport {
  frameworks: readonly string[];
  /** The files that mark the top folder of a project. */
  buildFiles: readonly string[];
  /** Whether a source uses one of the frameworks. */
  isTest(text: string): boolean;
  /** Matches the paths of files that the framework loads with a test below them, though no test names them. */
  setUpFiles?: RegExp;
  /** The names of the tests that never run, since a later one has the same name. */
  replacedIn?(file: SourceFile): string[];
  /** Of two files that declare one thing, the earlier counts. */
  survey(files: readonly ProjectFile[], libraries: readonly LibraryFile[]): Promise<Survey>;
  finder(): Promise<TestFinder>;
  /** Nothing unless the command runs tests once, in a way that is understood. */
  selectionBy(command: Command): Selection | undefined;
}

/** All that differs from one language to another. */
export interface Language {
  name: LanguageName;
  title: string;
  /** In lower case, with their dots. The first is the usual one. */
  extensions: readonly string[];
  /** Languages of one family share a toolchain, may be mixed in one work, and are compared for copying. It is the key under `drivers`. */
  family: string;
  /** Goldens come from the reference whose language has the lowest. */
  referenceOrder: number;
  /** A language of the family into which a student's own build may turn this one, and the evidence that it did. */
  buildsInto?: { name: LanguageName; isOutput(original: SourceFile, output: SourceFile): boolean };
  /** A file has the name of its class, and is found by that and not by its path. */
  isNamedForClass: boolean;
  /** Its driver is bundled as plug-ins are. Otherwise it is one source file. */
  hasPluginDriver: boolean;
  /** It came after assignments that list no `languages`, and joins those only where `canGrade` allows. */
  isLateArrival?: boolean;
  /** For a slow language: the steps that its code can be trusted to take in a second. */
  stepsPerSecond?: number;
  /** Matches the exception of a program that asks for a line when its input has ended. */
  endOfInput?: RegExp;
  /** By extension, what to do with a file that holds this language's code in another form. */
  otherForms?: Readonly<Record<string, string>>;
  /** That of the files which its compiler writes. */
  compiledExtension?: string;
  /** Folders of installed packages, which are never read as work. In lower case. */
  packageFolders?: readonly string[];
  machine: Machine;
  syntax: TextSyntax;
  changes: ChangeSyntax;
  calls: CallSyntax;
  unitTests: UnitTestSupport;
  scan(text: string): Scan;
  /** The same function for the whole family. */
  open(assignment: Assignment): Promise<Toolchain>;
  /**
   * The names inside whatever the library calls `owner`, in any letter case: a package, a module, a class or a global.
   * For "", all the library's names. The same function for the whole family.
   */
  namesIn(owner: string, libraries: readonly LibraryFile[]): Promise<string[]>;
  /** Whether a source names a way to change a file, start a program or use the network. */
  mayActOutside(text: string): boolean;
  /** Absent where an assignment can bring none. */
  libraries?: LibrarySupport;
  /** What a kit has for the student's own tools. */
  kit?: { files(assignment: Assignment): Record<string, string>; devDependencies?: Record<string, string> };
  /** The path of each source in the archive that is handed in. */
  packedPaths(sources: readonly SourceFile[]): string[];
}
