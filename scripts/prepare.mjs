// npm runs this after `npm ci`, before `npm pack`, and in its temporary clone when it installs from a git URL.
import { execSync } from "node:child_process";
import { cpSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = realpathSync(fileURLToPath(new URL("..", import.meta.url)));
const { npm_config_global, npm_config_location, npm_config_global_prefix, _PACOTE_NO_PREPARE_ } = process.env;

if (_PACOTE_NO_PREPARE_ && (npm_config_global === "true" || npm_config_location === "global")) mendGlobalInstall();
await (await import("./build.mjs")).setup();

/**
 * Under `npm install --global <git URL>`, npm hands --global on to the install that it starts in the clone. That one
 * fetches no dependencies. It puts a link to the clone in place of the package's half-made folder instead, and
 * the clone is deleted a moment later. So fetch them, and put the folder back with those that the package runs on.
 */
function mendGlobalInstall() {
  const npm = (words) => execSync(`npm ${words}`, { cwd: root, encoding: "utf8" }).trim();
  const local = "--no-global --location=project";
  npm(`ci ${local} --include=dev --include=optional --ignore-scripts`);

  const destination = join(
    npm_config_global_prefix,
    process.platform === "win32" ? "" : "lib",
    "node_modules/gradehound",
  );
  const isLinkHere =
    lstatSync(destination, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(destination) === root;
  if (!isLinkHere) return;
  unlinkSync(destination);
  mkdirSync(destination);
  for (const { location } of JSON.parse(npm(`query ${local} ":root .prod"`))) {
    cpSync(join(root, location), join(destination, location), { recursive: true });
  }
}
