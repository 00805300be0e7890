import * as work from "../../../reference/kdtree/typescript/KDTree.ts";

/** Some samples export it as their default. */
export const KDTree: typeof work.KDTree = work.KDTree ?? Reflect.get(work, "default");
