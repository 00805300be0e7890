/** The npm packages that an assignment lists under "libraries", as a package.json and its lock. */
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Assignment } from "../../../assignment/assignment.ts";
import { readText } from "../../../assignment/case-file.ts";
import { InputError, messageOf } from "../../../errors.ts";

export const [MANIFEST, LOCK] = ["package.json", "package-lock.json"] as const;

/** What is used of a package.json or a package-lock.json. */
export interface PackageFile {
  version?: string;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  overrides?: object;
  scripts?: { test?: string };
  packages?: Record<string, { version?: string }>;
}

export interface Listed {
  folder: string;
  /** By name, as the package.json asks for them. */
  dependencies: Record<string, string>;
  hasLock: boolean;
}

/** Empty if there is no such file. */
export function readPackageFile(path: string): PackageFile {
  try {
    return existsSync(path) ? Object(JSON.parse(readText(path))) : {};
  } catch (error) {
    throw error instanceof SyntaxError ? new InputError(`${path}: this is not JSON. ${messageOf(error)}`) : error;
  }
}

export const isPackageFile = (path: string): boolean => [MANIFEST, LOCK].some((name) => basename(path) === name);

export const dependenciesIn = ({ dependencies, devDependencies }: PackageFile): Record<string, string> => ({
  ...devDependencies,
  ...dependencies,
});

export function listedBy({ folder, libraries = [] }: Assignment): Listed | undefined {
  const manifest = libraries.find((path) => basename(path) === MANIFEST);
  if (!manifest) return undefined;
  const path = resolve(folder, manifest);
  const dependencies = dependenciesIn(readPackageFile(path));
  return { folder: dirname(path), dependencies, hasLock: existsSync(join(dirname(path), LOCK)) };
}

export const installCommand = ({ hasLock }: Listed): string => `npm ${hasLock ? "ci" : "install"} --ignore-scripts`;
