import { cpSync, existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { installed } from "../../harness/installation.ts";
import { folderWith } from "../gradehound.ts";

const { packages: locked } = JSON.parse(readFileSync(installed("package-lock.json"), "utf8"));

const placeOf = (name, from) => {
  const place = posix.join(from, "node_modules", name);
  return place in locked || from === "" ? place : placeOf(name, from.replace(/\/?node_modules\/(@[^/]+\/)?[^/]+$/, ""));
};

/** A project with these files, in which these of our own packages are installed. */
export function projectUsing(names, files = {}, manifest = {}) {
  const devDependencies = Object.fromEntries(names.map((name) => [name, locked[`node_modules/${name}`].version]));
  const folder = folderWith({ "package.json": JSON.stringify({ ...manifest, devDependencies }), ...files });
  const places = new Set(names.map((name) => `node_modules/${name}`));
  for (const place of places) {
    if (!existsSync(installed(place))) continue;
    const { dependencies, optionalDependencies } = locked[place];
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) places.add(placeOf(name, place));
    if (place.lastIndexOf("node_modules") === 0) cpSync(installed(place), join(folder, place), { recursive: true });
  }
  return folder;
}
