import { posix } from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import type { SourceFile } from "../../assignment/assignment.ts";
import type { Language } from "../language.ts";
import { compilesTo } from "./build-output.ts";
import { packages } from "./library-support.ts";

const CLASS = /^(?:export\s+(?:default\s+)?)?class\s+([\w$]+)/gm;
const TEST = /(?:^|[;{})]|=>)[ \t]{0,40}(?:await )?(?:x?describe|x?it|x?test|suite)(?:\.\w+)*[(`]/m;
/** With a title and a body it is a test, even if a helper has all the assertions. */
const TITLED_TEST =
  /(?:(?:^|[;{})]|=>)[ \t]{0,40}(?:await )?x?(?:it|test)(?:\.\w+){0,3}|["']node:test["']\)(?:\.\w+)?)(?:\.each[(`]|\(\s{0,40}(?:(["'`]).{0,300}?\1\s?,|[\w.]{1,80},\s?(?:async\b|function\b|\(\w*\)\s?=>)))/m;
const OWN_TEST_FUNCTION = /\bfunction (?:it|test)\(/;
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
  extensions: [".js", ".mjs", ".cjs"],
  family: "script",
  referenceOrder: 3,
  isNamedForClass: false,
  hasPluginDriver: true,
  machine: { title: "Node", release: "node" },
  scan: (text) => ({
    packageName: "",
    mayStart: true,
    declares: [...text.matchAll(CLASS)].flatMap(([, name]) => name ?? []),
  }),
  open: async (assignment) => (await import("./script.ts")).openScript(assignment),
  isTest: (text) =>
    (TEST.test(text) && /\b(expect|assert|should)\b/.test(text)) ||
    (TITLED_TEST.test(text) && !OWN_TEST_FUNCTION.test(text)),
  mayActOutside: (text) => ACTS_OUTSIDE.test(text),
  survey: async () => ({
    holdsTests: ({ text }) => javascript.isTest(text),
    pathsNamedBy: (sources) => sources.flatMap(({ text }) => text.match(QUOTED_FILE) ?? []),
    entriesUsedBy: (await import("./frameworks/entries.ts")).entriesUsedBy,
    ...(await import("./frameworks/companions.ts")),
  }),
  libraries: packages,
  packedPaths,
};

export const typescript: Language = {
  ...javascript,
  name: "typescript",
  title: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  referenceOrder: 1,
  buildsInto: { name: "javascript", isOutput: compilesTo },
  kit: {
    files: { "tsconfig.json": TSCONFIG },
    devDependencies: { "@types/node": manifest.devDependencies["@types/node"] },
  },
};
