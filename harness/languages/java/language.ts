import { posix } from "node:path";
import type { Language } from "../language.ts";
import { jars } from "./library-support.ts";
import { codeOf, looksLikeTest, scanJava } from "./scan.ts";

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
  machine: {
    title: "Java",
    release: "java",
    tools: {
      title: "JDK",
      probe: async () => (await import("./jvm.ts")).probeJdk(),
      forStudents: "a JDK, version 17 or later",
      workflowStep: (release) => [
        "- uses: actions/setup-java@v5",
        "  with:",
        "    distribution: temurin",
        `    java-version: ${release}`,
      ],
      ubuntuPackage: (release) => `openjdk-${release}-jdk-headless`,
    },
  },
  scan: scanJava,
  open: async (assignment) => (await import("./java.ts")).openJava(assignment),
  isTest: looksLikeTest,
  mayActOutside: (text) => ACTS_OUTSIDE.test(codeOf(text)),
  survey: async (files, libraries) => (await import("./junit/survey.ts")).surveyJava(files, libraries),
  libraries: jars,
  packedPaths: (sources) =>
    sources.map(({ path, text }) => posix.join(...scanJava(text).packageName.split("."), posix.basename(path))),
};
