import type { LibrarySupport } from "../library-support.ts";

export const packages: LibrarySupport | undefined = undefined;
