import type { Machine } from "../machine.ts";

export const NODE: Machine = { title: "Node", key: "node", defaultRelease: 24 };
