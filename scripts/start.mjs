// Grades the sample class of each built-in assignment.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";

for (const name of readdirSync("submissions")) {
  const { status } = spawnSync(process.execPath, ["dist/gradehound.js", "grade", name, `submissions/${name}`], {
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
  console.log();
}
