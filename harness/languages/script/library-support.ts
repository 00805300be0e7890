import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { LibrarySupport } from "../library-support.ts";
import { installedFrameworkOf } from "./frameworks/framework.ts";
import { installCommand, isPackageFile, LOCK, listedBy } from "./packages/listed.ts";

export const packages: LibrarySupport = {
  takes: isPackageFile,
  bring: async (paths) => (await import("./packages/bring.ts")).bringPackages(paths),
  configurationOf: async (project) => (await import("./packages/configuration.ts")).configurationOf(project),
  inKit(assignment) {
    const { folder = "", dependencies, hasLock } = listedBy(assignment) ?? {};
    return {
      files: Object.fromEntries(hasLock ? [[LOCK, readFileSync(join(folder, LOCK))]] : []),
      dependencies,
      directions: "Your code may import the packages that `package.json` lists now. The grader has no others.",
    };
  },
  installCommand(assignment) {
    const listed = listedBy(assignment);
    return listed ? installCommand(listed) : "";
  },
  async locate(assignment) {
    const listed = listedBy(assignment);
    return listed && (await import("./packages/installed.ts")).installationOf(listed);
  },
  frameworkFor: installedFrameworkOf,
};
