import { cpSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { findPython } from "../../harness/languages/python/interpreter.ts";
import { succeed } from "../authoring/folders.ts";
import { folderWith } from "../gradehound.ts";
import { edited } from "./projects.ts";

export const SOLUTION = {
  "lab.py": `def total(numbers):
    result = 0
    for number in numbers:
        result += number
    return result


def smallest(numbers):
    if not numbers:
        raise ValueError("empty")
    return min(numbers)


def greet():
    print("Hello,", input("Name? "))


class Coin:
    def __init__(self, cents):
        self.cents = cents

    def __eq__(self, other):
        return self.cents == other.cents
`,
};

export const WRONG = edited(SOLUTION, ["result += number", "result -= number"]);

/** What pytest alone prints in the lab's kit, with this work in it. */
export async function pytestInKit(lab, work) {
  const cwd = join(folderWith(), "kit");
  await succeed(["kit", lab, cwd]);
  cpSync(folderWith(work), cwd, { recursive: true });
  return (await execa((await findPython()).executable, ["-m", "pytest", "-q"], { cwd, reject: false })).stdout;
}
