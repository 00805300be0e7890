/** An assignment's Python packages: lib/requirements.txt lists them, and lib/site-packages holds them. */
import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { GraderError, InputError } from "../../errors.ts";
import { cached } from "../../sandbox/cache.ts";
import { copyFolder } from "../../text/copy-folder.ts";
import type { LibrarySupport, NewFiles } from "../library-support.ts";
import type { Python } from "./interpreter.ts";

export interface Packages {
  folder: string;
  /** The native code in it. */
  binaries: string[];
}

const REQUIREMENTS = "requirements.txt";
const FOLDER = "site-packages";
const INSTALL = `python3 -m pip install --target ${FOLDER} --requirement ${REQUIREMENTS}`;
/** A virtual environment has these, though no work uses them. */
const INSTALLERS = /^(pip|setuptools|wheel)==/;

const takes = (path: string): boolean => path.split("/").at(-1) === REQUIREMENTS;

const listOf = ({ folder, libraries = [] }: Assignment): string | undefined =>
  libraries.filter(takes).map((path) => resolve(folder, path))[0];

/** Of a virtual environment, on any system. Any other folder is taken to hold the packages itself. */
function packagesIn(path: string): string {
  if (!existsSync(join(path, "pyvenv.cfg"))) return path;
  const versions = existsSync(join(path, "lib")) ? readdirSync(join(path, "lib")) : [];
  return (
    [join(path, "Lib", FOLDER), ...versions.map((name) => join(path, "lib", name, FOLDER))].find(existsSync) ?? path
  );
}

function installationOf(list: string): string {
  const folder = join(dirname(list), FOLDER);
  if (existsSync(folder)) return folder;
  throw new GraderError(`The assignment's Python packages are not installed. Run "${INSTALL}" in ${dirname(list)}`);
}

export const pythonPackages: LibrarySupport = {
  takes,
  async bring([path = "", other]) {
    const isFolder = existsSync(join(path, "."));
    const folder = packagesIn(path);
    const pins = (isFolder ? readdirSync(folder) : []).flatMap(
      (name) => /^(.+?)-(\d[^-]*).*\.(dist|egg)-info$/.exec(name)?.slice(1, 3).join("==") ?? [],
    );
    if (other || pins.length === 0) {
      throw new InputError(
        `${other ?? path}: for Python, --library takes one virtual environment, or one folder that "pip install --target" has filled. Give a module of your own in the starter and the solution.`,
      );
    }
    const files: NewFiles = new Map();
    files.set(
      `lib/${REQUIREMENTS}`,
      pins
        .filter((pin) => !INSTALLERS.test(pin))
        .map((pin) => `${pin}\n`)
        .join(""),
    );
    files.set(`lib/${FOLDER}`, { copyOf: realpathSync(folder) }).set("lib/.gitignore", `${FOLDER}/\n`);
    return { files, libraries: [`lib/${REQUIREMENTS}`] };
  },
  inKit: (assignment) => ({
    files: { [REQUIREMENTS]: readFileSync(listOf(assignment) ?? "") },
    directions: `Your code may import the packages that \`${REQUIREMENTS}\` lists now. The grader has no others. \`npm test\` says how to install them.`,
  }),
  installCommand: () => INSTALL,
  locate: async (assignment) => installationOf(listOf(assignment) ?? ""),
};

/** Copies them to where the sandbox can read them. */
export async function packagesOf(assignment: Assignment, { version }: Python): Promise<Packages | undefined> {
  const list = listOf(assignment);
  if (!list) return undefined;
  const source = installationOf(list);
  const copy = await cached(
    "python-packages",
    [version, process.arch, ...readdirSync(source).sort()],
    async (draft) => {
      const paths = copyFolder(source, join(draft, FOLDER));
      writeFileSync(join(draft, "native.json"), JSON.stringify(paths.filter((path) => /\.so(\.\d+)*$/.test(path))));
    },
  );
  const folder = join(copy, FOLDER);
  const native: string[] = JSON.parse(readFileSync(join(copy, "native.json"), "utf8"));
  return { folder, binaries: native.map((path) => join(folder, path)) };
}
