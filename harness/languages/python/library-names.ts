import { execa } from "execa";
import { FLAGS, findPython, packageFolder, starting } from "./interpreter.ts";

export async function namesIn(owner: string): Promise<string[]> {
  const python = await findPython();
  const args = [...FLAGS, ...starting(await packageFolder("compiler", python), "library_names"), owner];
  return JSON.parse((await execa(python.executable, args, { stdin: "ignore" })).stdout);
}
