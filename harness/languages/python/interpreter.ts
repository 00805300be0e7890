/** Finds the machine's own CPython, and makes gradehound's Python code ready for it. */
import { chmodSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { memoize } from "es-toolkit";
import { execa } from "execa";
import { readSources } from "../../assignment/folders.ts";
import { GraderError } from "../../errors.ts";
import { installed } from "../../installation.ts";
import { cached } from "../../sandbox/cache.ts";
import { isOpenToAll, isRoot } from "../../sandbox/limits.ts";

export interface Python {
  /** Never a shim or a link, which would cost time at each start or be missing in the sandbox. */
  executable: string;
  version: string;
  /** The 10 of 3.10. */
  minor: number;
  /** The folders of the standard library, its native modules, and the names of its modules. */
  folders: string[];
  binaries: string[];
  standardModules: string[];
  /** The folders from which this Python would import pytest and what that needs. None if it has no pytest. */
  pytestFolders: string[];
}

const PROBE = `
import glob, importlib.util, json, os, platform, sys, sysconfig
assert sys.version_info >= (3, 10) and sys.implementation.name == "cpython"
native = sysconfig.get_config_var("DESTSHARED") or os.path.join(sys.base_prefix, "DLLs")
specs = [importlib.util.find_spec(name) for name in ("pytest", "pluggy", "iniconfig", "packaging", "pygments", "attr")]
print(json.dumps({
    "executable": os.path.realpath(sys._base_executable),
    "version": platform.python_version(),
    "minor": sys.version_info.minor,
    "folders": [os.path.dirname(os.__file__), native],
    "binaries": glob.glob(os.path.join(native, "*.so")),
    "standardModules": sorted(sys.stdlib_module_names),
    "pytestFolders": sorted({os.path.dirname(os.path.dirname(one.origin)) for one in specs if specs[0] and one and one.origin}),
}))`;

/** No site packages, no files written, and UTF-8 whatever the locale. */
export const FLAGS = ["-S", "-s", "-B", "-X", "utf8"];

/** Root's submissions run as another user, so for root a Python that all can read comes first. */
export const findPython = memoize(async (): Promise<Python> => {
  const named = process.env.GRADEHOUND_PYTHON;
  const usual = [...(isRoot() ? ["/usr/bin/python3"] : []), "python3", "python", "py"];
  let closed: Python | undefined;
  for (const command of named ? [named] : usual) {
    // Not with -I, since pytest may be in the user's own site folder. The root holds no module that could be imported.
    const { failed, stdout } = await execa(command, ["-c", PROBE], { reject: false, cwd: "/", stdin: "ignore" });
    const python: Python | undefined = failed ? undefined : JSON.parse(stdout);
    if (python && (!isRoot() || isOpenToAll(python.executable))) return python;
    closed ??= python;
  }
  if (closed) return closed;
  throw new GraderError("No Python 3.10 or later was found. Install it, or set GRADEHOUND_PYTHON to its path.");
});

/** A folder that all can read, with the runner or the compiler compiled in it as the package `gradehound`. */
export function packageFolder(name: "runner" | "compiler", { executable, version }: Python): Promise<string> {
  const sources = readSources(installed("harness", "languages", "python", name));
  return cached(`python-${name}`, [executable, version, JSON.stringify(sources)], async (draft) => {
    for (const { path, text } of sources) {
      mkdirSync(dirname(join(draft, "gradehound", path)), { recursive: true });
      writeFileSync(join(draft, "gradehound", path), text);
    }
    await execa(executable, ["-I", "-m", "compileall", "-q", draft]);
    for (const path of readdirSync(draft, { recursive: true, encoding: "utf8" })) chmodSync(join(draft, path), 0o755);
  });
}

/** The arguments that run `main` of a module in such a folder. */
export const starting = (folder: string, module: string): string[] => [
  "-c",
  `import sys; sys.path[0] = ${JSON.stringify(folder)}; from gradehound.${module} import main; main()`,
];
