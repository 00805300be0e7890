import type { LibrarySupport } from "../library-support.ts";
import { librariesInKit } from "./editors.ts";

export const jars: LibrarySupport = {
  withDependencies: async (paths) => (await import("./libraries.ts")).withClassPaths(paths),
  inKit: librariesInKit,
};
