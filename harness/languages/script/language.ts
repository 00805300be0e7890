import { posix } from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import type { SourceFile } from "../../assignment/assignment.ts";
import { asJson } from "../../text/json.ts";
import { C_TEXT } from "../c-family/text-syntax.ts";
import type { Language } from "../language.ts";
import { compilesTo } from "./build-output.ts";
import { SCRIPT_CALLS } from "./call-syntax.ts";
import { SCRIPT_CHANGES } from "./change-syntax.ts";
import { JAVASCRIPT, TYPESCRIPT } from "./file-names.ts";
import { isTest } from "./frameworks/is-test.ts";
import { packages } from "./library-support.ts";
import { NODE } from "./machine.ts";
import { selectionBy } from "./test-commands.ts";

const CLASS = /^(?:export\s+(?:default\s+)?)?class\s+([\w$]+)/gm;
const QUOTED_FILE = /(?<=["'`](?:\.\.?\/)*)\w[\w/-]*\.(?![cm]?[jt]s\b)\w+(?=["'`])/g;
const ACTS_OUTSIDE =
  /\b((write|append|copy)File|createWriteStream|rm|rmdir|unlink|rename|cp|mkdir|mkdtemp|open|[fl]?(truncate|ch(mod|own)|utimes)|(sym)?link|kill|fetch)(Sync)?\b|["'`](node:)?(child_process|cluster|net|tls|https?|http2|dgram|sqlite)["'`]/;

/** For the student's editor. The checker reads only its paths and its kind of decorators. */
const TSCONFIG = {
  compilerOptions: {
    target: "es2023",
    module: "preserve",
    types: ["node"],
    strict: true,
    allowImportingTsExtensions: true,
    useDefineForClassFields: false,
    skipLibCheck: true,
    noEmit: true,
  },
};

/** Scripts lose the folders that they all share, such as src/. */
function packedPaths(sources: readonly SourceFile[]): string[] {
  let shared = posix.dirname(sources[0]?.path ?? "");
  while (shared !== "." && !sources.every(({ path }) => path.startsWith(`${shared}/`))) shared = posix.dirname(shared);
  return sources.map(({ path }) => posix.relative(shared, path));
}

export const javascript: Language = {
  name: "javascript",
  title: "JavaScript",
  extensions: JAVASCRIPT,
  family: "script",
  referenceOrder: 3,
  isNamedForClass: false,
  hasPluginDriver: true,
  packageFolders: ["node_modules"],
  machine: NODE,
  syntax: {
    ...C_TEXT,
    preamble:
      /#!.*|["']use strict["']|;|import\b[^\n;{]*(?:\{[^}]*\}?[^\n;]*)?|(?:const|let|var)\b[^\n;]{0,200}\brequire\([^\n;]*/,
    missingFile: /(?:ENOENT[^']*'|Cannot find "(?=[^"]*\.json"))([^'"]+)/,
  },
  changes: SCRIPT_CHANGES,
  calls: SCRIPT_CALLS,
  unitTests: {
    frameworks: ["vitest", "jest", "mocha", "node:test"],
    buildFiles: ["package.json"],
    isTest,
    survey: async () => ({
      holdsTests: ({ text }) => isTest(text),
      pathsNamedBy: (sources) => sources.flatMap(({ text }) => text.match(QUOTED_FILE) ?? []),
      entriesUsedBy: (await import("./frameworks/entries.ts")).entriesUsedBy,
      ...(await import("./frameworks/companions.ts")),
    }),
    finder: async () => (await import("./test-source.ts")).findTest,
    selectionBy,
  },
  scan: (text) => ({
    packageName: "",
    mayStart: true,
    declares: [...text.matchAll(CLASS)].flatMap(([, name]) => name ?? []),
  }),
  open: async (assignment) => (await import("./script.ts")).openScript(assignment),
  namesIn: async (owner) => (await import("./library-names.ts")).namesIn(owner),
  mayActOutside: (text) => ACTS_OUTSIDE.test(text),
  libraries: packages,
  packedPaths,
};

export const typescript: Language = {
  ...javascript,
  name: "typescript",
  title: "TypeScript",
  extensions: TYPESCRIPT,
  referenceOrder: 1,
  buildsInto: { name: "javascript", isOutput: compilesTo },
  kit: {
    files: () => ({ "tsconfig.json": asJson(TSCONFIG) }),
    devDependencies: { "@types/node": manifest.devDependencies["@types/node"] },
  },
};
