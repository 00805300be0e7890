/** What `new --library node_modules` puts into an assignment. */
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../../../errors.ts";
import { asJson } from "../../../text/json.ts";
import type { LibrarySupport, NewFiles } from "../../library-support.ts";
import { dependenciesIn, LOCK, MANIFEST, readPackageFile } from "./listed.ts";

const packagesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .flatMap((name) => (name.startsWith("@") ? packagesIn(join(folder, name)).map((one) => `${name}/${one}`) : name));

export const bringPackages: LibrarySupport["bring"] = async (paths) => {
  const [path = "", other] = paths;
  if (other || basename(resolve(path)) !== "node_modules" || !statSync(path).isDirectory())
    throw new InputError(`${other ?? path}: for scripts, --library takes one node_modules folder.`);
  const beside = (name: string): string => join(dirname(resolve(path)), name);
  const own = readPackageFile(beside(MANIFEST));
  const asked = dependenciesIn(own);
  const isComplete = Object.keys(asked).length > 0 && Object.keys(asked).every((name) => existsSync(join(path, name)));
  const hasLock = isComplete && existsSync(beside(LOCK));
  // With no lock, the versions that are installed are the ones to ask for.
  const names = isComplete ? Object.keys(asked) : packagesIn(path);
  const installed = names.map((name) => [name, readPackageFile(join(path, name, MANIFEST)).version ?? "*"]);
  const { dependencies, devDependencies, overrides } = own;
  const listed = hasLock
    ? { dependencies, devDependencies, overrides }
    : { dependencies: Object.fromEntries(installed) };

  const lists: NewFiles = new Map([[`lib/${MANIFEST}`, asJson({ private: true, ...listed })]]);
  if (hasLock) lists.set(`lib/${LOCK}`, readFileSync(beside(LOCK)));
  const files: NewFiles = new Map(lists);
  files.set("lib/node_modules", { copyOf: realpathSync(path) }).set("lib/.gitignore", "node_modules/\n");
  return { files, libraries: [...lists.keys()] };
};
