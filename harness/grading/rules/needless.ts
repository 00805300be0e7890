/** Finds by experiment whether a loop, a recursion or a call does any of the work. */
import { languageOf } from "../../languages/languages.ts";
import { isStatement, isWithin, type SyntaxNode } from "../../languages/syntax-tree.ts";
import { breaks } from "../case-result.ts";
import { runCase } from "../run/case-run.ts";
import { planOf } from "../run/plan.ts";
import { type Edit, edited } from "../suspects/edits.ts";
import type { Marked } from "./coverage.ts";

/** A return or a declaration is not one, since other code needs it to be there. */
function removableAround(node: SyntaxNode | undefined): SyntaxNode | undefined {
  if (!node || node.kind === "function") return undefined;
  if (!isStatement(node)) return removableAround(node.parent);
  return /^(action|loop)$/.test(node.kind) && node.isReplaceable ? node : undefined;
}

/** Whether work that passes every case still does without the statements that hold these nodes. */
export async function areNeedless(
  nodes: readonly SyntaxNode[],
  { work, runs, judge, build }: Marked,
): Promise<boolean> {
  const all = nodes.flatMap((node) => removableAround(node) ?? []);
  if (all.length < nodes.length || runs.length === 0) return false;
  const { nothing } = languageOf(work.language).changes;
  const outermost = [...new Set(all)].filter((one) => !all.some((other) => other !== one && isWithin(one, other)));
  const edits = outermost.map((one): Edit => {
    const { file, start, end, text } = one;
    return { file, start, end, from: text, to: nothing, enclosing: one };
  });
  const builtWork = await build(edited(work, edits));
  if (builtWork.build.errors.length > 0) return false;
  const sessions = planOf(builtWork.assignment).first.open(builtWork, { flushesEach: true });
  try {
    for (const { one, findings } of runs.toSorted((a, b) => b.run.steps - a.run.steps)) {
      const { trace } = await runCase(one, sessions.session(one.part, one.budget));
      if (breaks(findings, judge.judge([trace])[0] ?? [])) return false;
    }
    return true;
  } finally {
    await sessions.close();
  }
}
