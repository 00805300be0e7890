/** The types shared by plug-ins and the harness. They are a public interface, so do not rename them. */

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json | undefined };

export type LanguageName = "java" | "typescript" | "javascript" | "python";

export type Visibility = "public" | "hidden";

/** A line in one of the student's files. */
export interface Place {
  file: string;
  line: number;
}

/** An input or a golden, with no byte order mark and with "\n" for line ends. */
export interface CaseFile {
  /** The file's name, without its folder. */
  name: string;
  text: string;
  /** Another file of the same folder. */
  sibling(name: string): CaseFile;
  /** Throws an input error that reads "file:line: cause". */
  reject(line: number, cause: string): never;
}

export interface Fault {
  kind: "unbuilt" | "crash" | "endless" | "timeout" | "memory" | "output" | "exit" | "not-run";
  /** A whole sentence for the student. */
  message: string;
  place?: Place;
}

/** What a driver wrote or a program printed, up to the fault if there was one. */
export interface Reply {
  text: string;
  fault?: Fault;
  /** A program's exit status, if it exited by itself and the status was not 0. */
  status?: number;
  /** With `wantsFiles`, the files that a program created or changed. A binary file is given as a digest. */
  files?: Readonly<Record<string, string>>;
  /** The end of the program's standard error. It is shown, but never judged. */
  standardError?: string;
  /** With `wantsTyping`, the length of `text` at the moment each input line was read. */
  typedAt?: readonly number[];
}

export interface Invocation {
  args: readonly string[];
  /** Text by file name, written into the program's working folder. */
  files?: Readonly<Record<string, string>>;
  stdin?: string;
  wantsFiles?: boolean;
  /** Asks the reference for `typedAt`. */
  wantsTyping?: boolean;
}

/** One part of a submission, freshly loaded for one case. Student faults come back as replies and never throw. */
export interface Session {
  /**
   * Sends one-line requests to the assignment's driver. Each has the case's whole step budget. A fault of kind
   * "timeout", "memory" or "exit" may have ended the process, and with it all that the driver remembered.
   * Pass the same array for every submission where you can: it is encoded only once.
   */
  ask(requests: readonly string[]): Promise<Reply[]>;
  /** Runs the part as a program. */
  run(invocation: Invocation): Promise<Reply>;
}

/** Lines of a file of unit tests. */
export interface Quotation {
  file: string;
  /** In file order, each with the number of its first line. */
  passages: { line: number; text: string; isSetUp?: boolean }[];
  failedAt?: number;
}

export interface FailedTest {
  /** The path of the test's file, relative to public/ or hidden/. */
  path: string;
  id: string;
  title: string;
  labels: readonly string[];
  /** The line of the tests at which it stopped. */
  failedAt?: Place;
  /** What the assertion found to differ. Either may be the one that it expected. */
  values?: [string, string];
  /** The source of the test and its set-up, as far as they could be found. */
  code?: Quotation[];
  /** What was printed while it ran. */
  printed?: string;
}

/** Why one answer is wrong. */
export interface Evidence {
  /** Such as "crowded, round 10". */
  where: string;
  summary: string;
  /** A picture in fixed-width text. */
  sketch?: string;
  /** Two texts, exactly as they were compared. The harness shows their difference. */
  comparison?: { expected: string; actual: string };
  fault?: Fault;
  /** The harness fills this in. */
  standardError?: string;
  /** The harness's own judge of unit tests fills this in. */
  test?: FailedTest;
  /** Input for the assignment's replay. It is stored in the report, so keep it small. */
  replay?: Json;
}

/**
 * A judge's finding on one question. `answer` is one short line that is the same in every language and style:
 * mistakes are recognised by it.
 */
export type Finding =
  /** Counts for the student in each of the rubric's `groups`. */
  | { kind: "right"; groups: readonly string[] }
  /**
   * Costs marks in one group, or in none if the same mistake is already charged elsewhere. Findings with a `title` are
   * each listed in the feedback. Of those without, each group shows one as an example.
   */
  | {
      kind: "wrong";
      answer: string;
      groups: readonly string[];
      size: number;
      title?: string;
      explain(): Evidence;
      /**
       * Facts about this question, the most useful first, worded to follow "Every": "wrong turn is at the edge". The
       * feedback mentions a fact that all of a student's unexplained wrong answers share.
       */
      traits?(): readonly string[];
    }
  /** Neither right nor wrong, because an earlier wrong answer made the question meaningless. */
  | { kind: "void" };

export interface Case<Trace> {
  part: string;
  /** Uses the tight budget `limits.efficientSteps`, instead of the one that only stops endless loops. */
  efficiency?: boolean;
  /**
   * For a module's case that sends many small requests in turn, as a game does. All such cases of a part run
   * interleaved, each with its own driver, which saves most of the waiting for replies.
   */
  sideBySide?: boolean;
  /**
   * For a module's case whose requests are independent, such as turns on different boards. If the work fails only
   * because it kept state from an earlier request, it is reloaded for each request.
   */
  separateRuns?: boolean;
  run(student: Session): Promise<Trace>;
  /** A smaller case that asks little more than this one question. It speeds up the search for a faulty line. */
  alone?(question: number): Case<Trace>;
}

/** Default export of an assignment's `judge`. It goes into the students' kit, so keep solutions out of it. */
export interface Judge<Input = unknown, Trace = unknown> {
  /** Each file with one of these endings is an input, and has `<name>.golden` beside it. */
  extensions: readonly string[];
  read(file: CaseFile): Input;
  /** Runs the reference on this input and returns the text of the golden file. */
  record(input: Input, reference: (part: string) => Session): Promise<string>;
  /** At most one case for each part. Called once for the whole class. */
  cases(input: Input, golden: CaseFile): Case<Trace>[];
  /**
   * The findings for each of one part's traces. A case always yields the same questions in the same order,
   * whatever the student did. Among wrong findings, the smallest `size` is shown as the example.
   */
  judge(traces: readonly Trace[]): Finding[][];
  /** Judges the source itself, for rubric groups that no case can answer. */
  inspect?(source: Source): Inspection;
}

export interface Source {
  language: LanguageName;
  /** One for each file that the entry points use. */
  outlines: readonly Outline[];
  /** Text by the name under `documents` in assignment.json. */
  documents: Readonly<Record<string, string>>;
}

export interface Inspection {
  findings: Finding[];
  /** For the instructor alone. */
  remarks: string[];
}

/** What the language's parser saw in one file. */
export interface Outline {
  file: string;
  comments: string[];
  /** Java only: every named type, nested ones too. */
  types: TypeOutline[];
  /** The kind and line of each node of the syntax tree, in order. Names and comments are not included. */
  tokens: { kinds: string[]; lines: number[] };
}

export interface TypeOutline {
  name: string;
  line: number;
  /** The type that this one is declared in. */
  outer?: string;
  typeParameters: string[];
  /** Simple name of the class that it extends. */
  superclass?: string;
  /** `mentions` has the simple name of each type in the declaration: `List<Node<V>>[]` gives List, Node and V. */
  fields: { name: string; line: number; isStatic: boolean; mentions: string[]; isReturned: boolean }[];
}

/** A seeded source of numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** Default export of an assignment's `generator`: inputs by file name. It never reaches a student. */
export type Generator = (random: Random, visibility: Visibility) => Record<string, string>;

/** Default export of a script driver: made once for each case, and called for each request. */
export type Driver = (student: StudentModule, part: string) => (request: string, reply: (text: string) => void) => void;

export interface StudentModule {
  /**
   * The class of that name, as a named, default or CommonJS export of the part's entry file. Throws an error worded for
   * the student if one of `methods` is missing.
   */
  exportedClass<T>(name: string, methods: readonly string[]): T;
  /** The function of that name, found in the same way. */
  exportedFunction<T>(name: string): T;
  /** The same check of `methods`, for an object that already exists. */
  checkMethods(object: object, className: string, methods: readonly string[]): void;
}

/** What the `play` command provides to an assignment's game. */
export interface Stage {
  /** A file that the user named. */
  open(path: string): CaseFile;
  /** The reference, or the submission given by `--with`. */
  player(part: string): Session;
  /** False with `--with`, and in a kit. */
  isReference: boolean;
  /** True with `--with`. */
  isChosen: boolean;
  /** Writes to standard output as it is. */
  print(text: string): void;
  /** Writes a page that shows the assignment's replay of `data`, and prints its path. */
  display(title: string, data: Json): Promise<void>;
  /** Stops with a usage error. */
  refuse(cause: string): never;
}

/** Default export of an assignment's `game`. */
export interface Game {
  /** In commander's notation, such as "<board>". */
  arguments: string;
  options: readonly { flags: string; description: string }[];
  /** What follows `gradehound play <assignment>` in the help's example. */
  example: string;
  /** Resolves to the fault that ended the game early, if one did. */
  play(args: readonly string[], options: Readonly<Record<string, unknown>>, stage: Stage): Promise<Fault | undefined>;
}
