import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (...names: string[]): string | undefined =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export const NO_CHROMIUM = "There is no Chromium on PATH. Install it, or set GRADEHOUND_CHROMIUM to its path.";
export const NO_FIREFOX = "There is no Firefox on PATH. Install it, or set GRADEHOUND_FIREFOX to its path.";

export const chromiumPath = process.env.GRADEHOUND_CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome");
export const firefoxPath = process.env.GRADEHOUND_FIREFOX || onPath("firefox-esr", "firefox");
