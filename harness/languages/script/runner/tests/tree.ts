/** The suites and tests of one file. An id is made of their places, since a title may depend on the work. */

export type Body = (...args: unknown[]) => unknown;
export type HookName = "beforeAll" | "afterAll" | "beforeEach" | "afterEach";

export interface Options {
  skip?: unknown;
  todo?: unknown;
  only?: unknown;
  fails?: unknown;
  timeout?: number;
  tags?: string | string[];
}

interface Node extends Options {
  id: string;
  title: string;
  parent?: Suite | Test;
  body: Body;
}

export interface Test extends Node {
  kind: "test";
  /** The body's first arguments, from `each`. */
  row: unknown[];
  /** node:test lets a test have tests of its own. */
  children: Test[];
}

export interface Suite extends Node {
  kind: "suite";
  children: (Suite | Test)[];
  hooks: Record<HookName, { body: Body; timeout?: number }[]>;
}

export const newSuite = (node: Node): Suite => ({
  ...node,
  kind: "suite",
  children: [],
  hooks: { beforeAll: [], afterAll: [], beforeEach: [], afterEach: [] },
});

export const nextIdIn = ({ id, children }: Suite | Test): string => `${id && `${id}/`}${children.length}`;

/** From the file down to the node itself. */
export const pathTo = (node: Suite | Test): (Suite | Test)[] => (node.parent ? [...pathTo(node.parent), node] : [node]);

export const hasOnly = (node: Suite | Test): boolean => Boolean(node.only) || node.children.some(hasOnly);

/** The fields of an event that name it. A suite has its id alone. */
export function nameOf(node: Suite | Test): string[] {
  if (node.kind === "suite") return [node.id, "", ""];
  const path = pathTo(node).slice(1);
  const titles = path.map(({ title }) => title.replace(/\s+/g, " ").slice(0, 200) || "(no title)");
  const tags = path.flatMap(({ tags = [] }) => tags).map((tag) => `tag:${tag}`);
  return [node.id, titles.join(" > "), [...titles, ...tags].join("\n")];
}
