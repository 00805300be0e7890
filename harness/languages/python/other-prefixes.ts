/** pytest's settings are not read, so a test that only they make one would be left out without a word. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../../assignment/case-file.ts";
import { InputError } from "../../errors.ts";
import { lineAt } from "../../text/lines.ts";
import type { ProjectFile } from "../survey.ts";
import { foldersAround } from "./beside.ts";

const SETTINGS_FILES = ["pytest.ini", "pytest.toml", "pyproject.toml", "setup.cfg", "tox.ini"];
const KINDS = [
  { setting: "python_functions", keyword: "def", usual: "test" },
  { setting: "python_classes", keyword: "class", usual: "Test" },
];

export function refuseOtherPrefixes({ real, text }: ProjectFile): void {
  const places = foldersAround(real).flatMap((folder) => SETTINGS_FILES.map((name) => join(folder, name)));
  for (const place of places.filter(existsSync)) {
    for (const { setting, keyword, usual } of KINDS) {
      const value = new RegExp(`^${setting} *=(.*(\\n[ \\t].*)*)`, "m").exec(readText(place))?.[1] ?? "";
      const patterns = (value.match(/[\w*]+/g) ?? []).map((one) => (one.includes("*") ? one : `${one}*`));
      const names = patterns.map((one) => one.replaceAll("*", "\\w*")).join("|");
      // A TestCase is collected whatever its name.
      const found = names && new RegExp(`\\b${keyword} (?!${usual})(${names})(?=[(:])(?!.*TestCase)`).exec(text);
      if (!found) continue;
      throw new InputError(
        `${real}:${lineAt(text, found.index)}: ${found[1]} is a test only through ${setting} in ${place}, which gradehound does not read. Start its name with "${usual}".`,
      );
    }
  }
}
