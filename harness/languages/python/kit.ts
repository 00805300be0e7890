import { posix } from "node:path";
import { escapeRegExp, uniq } from "es-toolkit";
import type { Assignment } from "../../assignment/assignment.ts";
import { hasDoctests } from "./test-source.ts";

/** In the kit's copy of gradehound. */
const STAND_INS = ".gradehound/harness/languages/python/runner/stand_ins";
const PACKAGES = ".gradehound/packages";

const PACKAGE = `"""The tests import your work as this package. Its files are at the top of the kit, or in a folder of its name."""

from pathlib import Path as _Path

_kit = _Path(__file__).parents[3]
__path__ = [str(_kit / __name__ if (_kit / __name__).is_dir() else _kit)]
if (_own := _Path(__path__[0], "__init__.py")).exists():
    exec(compile(_own.read_bytes(), _own, "exec"))
`;

/** So that pytest alone runs the tests that the check does. */
export function kitFiles({ tests, studentsWrite, parts, layout }: Assignment): Record<string, string> {
  if (!tests) return {};
  const mentions = (pattern: RegExp): boolean => tests.public.some(({ text }) => pattern.test(text));
  const imports = (module: string): boolean =>
    mentions(new RegExp(`^\\s*(from|import) ${escapeRegExp(module)}\\b`, "m"));
  const name = posix.basename(layout?.solution ?? "");
  const isPackage = /^\w+$/.test(name) && !parts.some(({ entry }) => entry === name) && imports(name);
  // A package's folder must stay off the path, where its modules could hide standard ones.
  const ofExercises = parts.flatMap(({ entry, location }) =>
    location && imports(entry) && !imports(`${posix.basename(location)}.${entry}`) ? location : [],
  );
  const folders = [
    ...uniq([".", ...ofExercises]),
    ...(isPackage ? [PACKAGES] : []),
    ...(mentions(/gradescope_utils/) ? [STAND_INS] : []),
  ];
  const onlyPublic = [
    "testpaths = public",
    "python_files = *.py",
    ...(tests.public.some(hasDoctests) ? ["addopts = --doctest-modules"] : []),
  ];
  const lines = [
    "[pytest]",
    `pythonpath = ${folders.map((one) => (/\s/.test(one) ? `"${one}"` : one)).join(" ")}`,
    ...(studentsWrite ? [] : onlyPublic),
  ];
  return { "pytest.ini": `${lines.join("\n")}\n`, ...(isPackage && { [`${PACKAGES}/${name}/__init__.py`]: PACKAGE }) };
}
