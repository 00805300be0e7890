import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// This file and the bundle in dist/ both lie one folder below the package.
const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** A path inside gradehound's own folder, which is only ever read. */
export const installed = (...path: string[]): string => join(root, ...path);
