import { execa } from "execa";

/** It loads all of Node's modules, so it has its own process. A class stands for its objects too, as in `Array.sort`. */
const PROBE = `
const path = process.argv[1].toLowerCase().split(".").filter(Boolean);
const at = (owner, name) => { try { return owner[name]; } catch {} };
const lineage = (one) => (Object(one) === one ? [one, ...lineage(Object.getPrototypeOf(one))] : []);
const membersOf = (one) => [one, at(one, "prototype")].flatMap(lineage).flatMap((owner) =>
  Object.getOwnPropertyNames(owner).map((name) => [name, Object.getOwnPropertyDescriptor(owner, name).value]));
const top = [
  ...Object.getOwnPropertyNames(globalThis).map((name) => [name, at(globalThis, name)]),
  ...require("module").builtinModules.map((name) => [name.split("/").at(-1), require(name)]),
];
const below = (all) => [...new Set(all.map(([, value]) => value))].flatMap(membersOf);
const inside = (all, word) => below(all.filter(([name]) => name.toLowerCase() === word));
const owners = [...top, ...below(top)];
const found = path.length > 0 ? path.reduce(inside, owners) : [...owners, ...below(owners)];
process.stdout.write(JSON.stringify([...new Set(found.map(([name]) => name))]));`;

export async function namesIn(owner: string): Promise<string[]> {
  const { stdout } = await execa(process.execPath, ["--no-warnings", "-e", PROBE, "--", owner], { stdin: "ignore" });
  return JSON.parse(stdout);
}
