/** Finds where an assignment's packages are installed, and copies them to where the sandbox can read them. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { GraderError } from "../../../errors.ts";
import { cached } from "../../../sandbox/cache.ts";
import { copyFolder } from "../../../text/copy-folder.ts";
import { listOf } from "../../../text/lists.ts";
import { installCommand, type Listed, LOCK, MANIFEST, readPackageFile } from "./listed.ts";

export interface Packages {
  /** A node_modules. */
  folder: string;
  /** The native code in it. */
  binaries: string[];
}

const NATIVE = /\.node$|\/bin\/esbuild$/;

const foldersFrom = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...foldersFrom(dirname(folder))];

/** The dependencies that are not installed, or not at their locked version. */
function missingFrom(installed: string, { folder, dependencies }: Listed): string[] {
  const { packages: locked } = readPackageFile(join(folder, LOCK));
  return Object.entries(dependencies).flatMap(([name, asked]) => {
    const { version } = readPackageFile(join(installed, name, MANIFEST));
    const wanted = locked?.[`node_modules/${name}`]?.version ?? (/^\d[\w.+-]*$/.test(asked) ? asked : version);
    return existsSync(join(installed, name)) && version === wanted ? [] : name;
  });
}

/** Like Node, looks in the parent folders too, since a kit installs the packages at its root. */
export function installationOf(listed: Listed): string {
  const places = foldersFrom(listed.folder).map((folder) => join(folder, "node_modules"));
  const found = places.find((place) => existsSync(place) && missingFrom(place, listed).length === 0);
  if (found) return found;
  const missing = listOf(missingFrom(places[0] ?? "", listed));
  throw new GraderError(
    `The assignment's npm packages are not installed: ${missing}. Run "${installCommand(listed)}" in ${listed.folder}`,
  );
}

export async function packagesOf(listed: Listed): Promise<Packages> {
  const source = installationOf(listed);
  const lists = [
    join(source, ".package-lock.json"),
    ...Object.keys(listed.dependencies).map((name) => join(source, name, MANIFEST)),
  ];
  const inputs = lists.filter((path) => existsSync(path)).map((path) => readFileSync(path, "utf8"));
  const copy = await cached("node-packages", [process.platform, process.arch, ...inputs], async (draft) => {
    const paths = copyFolder(source, join(draft, "node_modules"));
    writeFileSync(join(draft, "native.json"), JSON.stringify(paths.filter((path) => NATIVE.test(path))));
  });
  const folder = join(copy, "node_modules");
  const native: string[] = JSON.parse(readFileSync(join(copy, "native.json"), "utf8"));
  return { folder, binaries: native.map((path) => join(folder, path)) };
}
