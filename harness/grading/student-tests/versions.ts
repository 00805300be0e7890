/** Builds the solution and its faulty versions, once for the class. */
import type { FaultyVersions, Slip, Solution, WrittenMistake } from "../../assignment/student-tests.ts";
import { GraderError } from "../../errors.ts";
import type { SwitchPick } from "../../languages/protocol.ts";
import { nodesOfAll, type SyntaxNode } from "../../languages/syntax-tree.ts";
import { dataFileOf, type Work } from "../../languages/work.ts";
import { oncePer } from "../../text/once-per.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { edited } from "../suspects/edits.ts";
import { buildSwitched, type Switchable } from "../suspects/switched.ts";

/** A build, with these of its switches on. */
export interface Version {
  builtWork: BuiltWork;
  switches?: readonly SwitchPick[];
}

export interface FaultyVersion extends Version {
  fault: Slip | WrittenMistake;
}

export interface Versions {
  /** It holds the slips behind switches, so its code is the same whichever of them is on. */
  solution: Version;
  others: Version[];
  faulty: FaultyVersion[];
}

/** The same object each time, so that it is built only once. */
export const workOf = oncePer(
  ({ data, ...solution }: Solution): Work => ({
    ...solution,
    documents: {},
    data: Object.entries(data).map(([path, text]) => dataFileOf(path, Buffer.from(text, "base64"))),
  }),
);

export async function buildVersions(
  { solution, others, slips, mistakes }: FaultyVersions,
  buildAny: (work: Work) => Promise<BuiltWork>,
): Promise<Versions> {
  // Every test would fail on code that does not build, whatever the student wrote.
  const build = async (one: Work): Promise<BuiltWork> => {
    const built = await buildAny(one);
    if (Object.keys(built.build.unbuilt).length === 0) return built;
    throw new GraderError('The solution does not build on this machine. Run "gradehound golden" here to see why.');
  };
  const work = workOf(solution);
  const plain = await build(work);
  const nodes = nodesOfAll(await plain.build.trees(), work);
  const changes = new Map(slips.map((slip) => [slip, changeFor(slip, nodes)]));
  const switchable = [...changes.values()].filter((one) => one !== undefined);
  const { builtWork = plain, numbers } = (await buildSwitched(work, switchable, buildAny)) ?? {};
  const faulty: FaultyVersion[] = [];
  for (const [slip, change] of changes) {
    const switched = change && numbers?.get(change);
    if (switched) faulty.push({ fault: slip, builtWork, switches: [switched] });
    else faulty.push({ fault: slip, builtWork: await build(edited(work, [change ?? slip])) });
  }
  for (const mistake of mistakes) faulty.push({ fault: mistake, builtWork: await build(workOf(mistake.solution)) });
  const right = await Promise.all(others.map(async (one) => ({ builtWork: await build(workOf(one)) })));
  return { solution: { builtWork }, others: right, faulty };
}

/** Nothing if this release reads the solution into other nodes than were recorded. The slip is then built by itself. */
function changeFor({ file, start, end, from, to, within }: Slip, nodes: readonly SyntaxNode[]): Switchable | undefined {
  const enclosing = nodes.find(
    (node) => node.file === file && node.start === within.start && node.end === within.end && node.kind === within.kind,
  );
  return enclosing && { file, start, end, from, to, enclosing };
}
