import type { Language } from "../language.ts";
import { PYTHON_CALLS } from "./call-syntax.ts";
import { PYTHON_CHANGES } from "./change-syntax.ts";
import { kitFiles } from "./kit.ts";
import { CPYTHON } from "./machine.ts";
import { pythonPackages } from "./packages.ts";
import { selectionBy } from "./test-commands.ts";
import { findTest, looksLikeTest, replacedTestsIn } from "./test-source.ts";
import { PYTHON_TEXT } from "./text-syntax.ts";

const ACTS_OUTSIDE =
  /\b(shutil|subprocess|socket|urllib|http|sqlite3|shelve|tempfile|multiprocessing|pathlib)\b|\b(import os|from os)\b|\bopen\(.*["'][wax]|\bopen\(.*\+["']/;

export const python: Language = {
  name: "python",
  title: "Python",
  extensions: [".py"],
  family: "python",
  referenceOrder: 4,
  isNamedForClass: false,
  hasPluginDriver: false,
  isLateArrival: true,
  stepsPerSecond: 2e6,
  otherForms: { ".ipynb": "is a notebook. Save its code as a .py file" },
  compiledExtension: ".pyc",
  packageFolders: ["__pycache__", "venv", "site-packages"],
  endOfInput: /EOFError: EOF when reading a line$/,
  machine: CPYTHON,
  syntax: PYTHON_TEXT,
  changes: PYTHON_CHANGES,
  calls: PYTHON_CALLS,
  unitTests: {
    frameworks: ["pytest", "unittest"],
    buildFiles: ["pyproject.toml", "pytest.ini", "setup.py"],
    isTest: looksLikeTest,
    setUpFiles: /(^|\/)(conftest|tests?\/(.*\/)?__init__)\.py$/,
    replacedIn: replacedTestsIn,
    survey: async (files) => (await import("./survey.ts")).surveyPython(files),
    finder: async () => findTest,
    selectionBy,
  },
  scan: (text) => ({
    packageName: "",
    mayStart: /^(?!import |from |def |class |@|[A-Z_\d]+ ?=)[A-Za-z_]/m.test(text),
    declares: [...text.matchAll(/^class (\w+)/gm)].flatMap(([, name]) => name ?? []),
  }),
  open: async (assignment) => (await import("./python.ts")).openPython(assignment),
  namesIn: async (owner) => (await import("./library-names.ts")).namesIn(owner),
  mayActOutside: (text) => ACTS_OUTSIDE.test(text),
  libraries: pythonPackages,
  kit: { files: kitFiles },
  packedPaths: (sources) => sources.map(({ path }) => path),
};
