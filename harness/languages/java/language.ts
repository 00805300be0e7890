import { posix } from "node:path";
import { C_TEXT } from "../c-family/text-syntax.ts";
import type { Language } from "../language.ts";
import { JAVA_CALLS } from "./call-syntax.ts";
import { JAVA_CHANGES } from "./change-syntax.ts";
import { jars } from "./library-support.ts";
import { JVM } from "./machine.ts";
import { codeOf, JAVA_LITERAL, looksLikeTest, scanJava } from "./scan.ts";
import { selectionBy } from "./test-commands.ts";

const ACTS_OUTSIDE =
  /\b(File(Writer|OutputStream|Channel|Handler)|RandomAccessFile|Process\w*|Preferences|ImageIO|java\.(net|sql))\b|\bnew (Print(Writer|Stream)|Formatter)\((?!System|new (Buffered|OutputStream|String))|\bFiles\.(?!read|lines|newBufferedReader|newInputStream|exists|is[A-Z]|size)|\.(delete(OnExit)?|renameTo|mkdirs?|createNewFile|set(LastModified|Read\w+|Writable|Executable))\((?![^)]*,)|\.exec\(/;

export const java: Language = {
  name: "java",
  title: "Java",
  extensions: [".java"],
  family: "java",
  referenceOrder: 2,
  isNamedForClass: true,
  hasPluginDriver: false,
  compiledExtension: ".class",
  endOfInput: /NoSuchElementException: No line found$/,
  machine: JVM,
  syntax: {
    ...C_TEXT,
    literal: JAVA_LITERAL,
    preamble: /(?:import|package)\b[^\n;]*|;/,
    packageLine: /^package[\w.]+;/,
    missingFile: /(?:FileNotFound|NoSuchFile)Exception: (.+?)(?: \(No such.*)?$/,
  },
  changes: JAVA_CHANGES,
  calls: JAVA_CALLS,
  unitTests: {
    frameworks: ["JUnit"],
    buildFiles: ["pom.xml", "build.gradle", "build.gradle.kts"],
    isTest: looksLikeTest,
    survey: async (files, libraries) => (await import("./junit/survey.ts")).surveyJava(files, libraries),
    finder: async () => (await import("./test-source.ts")).findTest,
    selectionBy,
  },
  scan: scanJava,
  open: async (assignment) => (await import("./java.ts")).openJava(assignment),
  namesIn: async (owner, libraries) => (await import("./library-names.ts")).namesIn(owner, libraries),
  mayActOutside: (text) => ACTS_OUTSIDE.test(codeOf(text)),
  libraries: jars,
  packedPaths: (sources) =>
    sources.map(({ path, text }) => posix.join(...scanJava(text).packageName.split("."), posix.basename(path))),
};
