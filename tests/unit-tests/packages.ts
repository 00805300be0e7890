import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, posix } from "node:path";
import { installed } from "../../harness/installation.ts";
import { copyFolder } from "../../harness/text/copy-folder.ts";
import { placeOnShelf, shelve } from "../built-once.ts";
import { folderWith } from "../gradehound.ts";

const { packages: locked } = JSON.parse(readFileSync(installed("package-lock.json"), "utf8"));

const placeOf = (name, from) => {
  const place = posix.join(from, "node_modules", name);
  return place in locked || from === "" ? place : placeOf(name, from.replace(/\/?node_modules\/(@[^/]+\/)?[^/]+$/, ""));
};

function install(names, folder) {
  mkdirSync(join(folder, "node_modules"));
  const places = new Set(names.map((name) => `node_modules/${name}`));
  for (const place of places) {
    if (!existsSync(installed(place))) continue;
    const { dependencies, optionalDependencies } = locked[place];
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) places.add(placeOf(name, place));
    if (place.lastIndexOf("node_modules") === 0) copyFolder(installed(place), join(folder, place));
  }
}

/** A project with these files, in which these of our own packages are installed. Projects share the installation. */
export function projectUsing(names, files = {}, manifest = {}) {
  const devDependencies = Object.fromEntries(names.map((name) => [name, locked[`node_modules/${name}`].version]));
  const folder = folderWith({ "package.json": JSON.stringify({ ...manifest, devDependencies }), ...files });
  const shared = placeOnShelf(["packages", names]);
  if (!existsSync(shared)) shelve(shared, (draft) => install(names, draft));
  symlinkSync(join(shared, "node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}
