/** What the replay draws for one wrong answer. Every `id` and `value` may be a student's text. */
export type Scene = TreeScene | BoxScene;

export type TreeScene = {
  kind: "tree";
  k: number;
  /** The nodes above the point where the two trees first differ, from the top down. Only the nearest few are kept. */
  above: readonly SceneNode[];
  expected: Branch;
  actual: Branch;
};

/** A run of `entries()`, from the first node that differs. It is empty where that list has already ended. */
export type Branch = {
  /** Node, left, right: a node's parent is the nearest earlier one, here or in `above`, that is one level higher. */
  nodes: readonly SceneNode[];
  /** How many later entries were left out. */
  more: number;
};

export type SceneNode = {
  key: readonly number[];
  id: string;
  value: string;
  /** As reported. A student's depths may form no tree. */
  depth: number;
  /** Absent for a root, and for a student's node whose side is unknown. */
  side?: "left" | "right";
};

export type BoxScene = {
  kind: "box";
  k: number;
  low: readonly number[];
  high: readonly number[];
  /** The two axes that show the mistake best. Both are 0 when k is 1. */
  axes: readonly [number, number];
  /** The wrong points first, then those nearest to the box. Each key has k numbers. */
  points: readonly ScenePoint[];
  /** How many points were left out. */
  more: number;
  /** Node, left, right. Of a large tree, only the way down to a wrong point. */
  tree?: readonly SearchedNode[];
};

export type SearchedNode = {
  key: readonly number[];
  depth: number;
  side?: "left" | "right";
  /** Its position in the order of insertion. */
  order: number;
  outcome: Outcome;
};

export type ScenePoint = {
  key: readonly number[];
  id: string;
  outcome: Outcome;
};

/**
 * "found" and "outside" are right. "extra" was returned but is not in the box, "foreign" was returned but is not in
 * this tree, and "twice" was returned more than once.
 */
export type Outcome = "found" | "outside" | "missed" | "extra" | "foreign" | "twice";
