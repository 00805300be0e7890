import type { Diagnosis, Example, Failure, ItemScore } from "../grading/report.ts";
import { groupBy } from "../text/group-by.ts";

/** One reason for which marks were lost, with the failures that come of it. */
export interface Cause {
  /** Present where it is a known mistake. */
  diagnosis?: Diagnosis;
  failures: Omit<Failure, "hiddenExample">[];
}

export interface Losses {
  diagnoses: readonly Diagnosis[];
  failures: readonly Omit<Failure, "hiddenExample">[];
  items: readonly ItemScore[];
}

const keyOf = ({ fault, where, summary }: Example): string => (fault ? JSON.stringify(fault) : `${where}\n${summary}`);

/** Nothing else can be seen until the work compiles and runs. What has no example follows from the rest. */
function urgencyOf({ diagnosis, failures: [failure] }: Cause): number {
  const example = diagnosis?.example ?? failure?.example;
  if (!example?.fault) return Number(example !== undefined);
  return example.fault.kind === "unbuilt" ? 3 : 2;
}

/** One cause often fails many groups, and is given once. The most urgent come first, and then the costliest. */
export function causesOf({ diagnoses, failures, items }: Losses): Cause[] {
  const byKey = groupBy(failures, ({ example, note }) => (example ? keyOf(example) : String(note)));
  const named = diagnoses.map((diagnosis) => ({ diagnosis, failures: byKey.get(keyOf(diagnosis.example)) ?? [] }));
  const others = [...byKey.values()].filter((some) => !named.some((cause) => cause.failures === some));
  const byItem = groupBy(failures, ({ item }) => item);
  // A report has marks by item, so an item's loss is shared among its failures.
  const shareOf = ({ item }: Pick<Failure, "item">): number => {
    const { score = 0, maxScore = 0 } = items.find(({ id }) => id === item) ?? {};
    return (maxScore - score) / (byItem.get(item)?.length ?? 1);
  };
  const costOf = (cause: Cause): number => cause.failures.reduce((sum, failure) => sum + shareOf(failure), 0);
  return [...named, ...others.map((some): Cause => ({ failures: some }))].sort(
    (a, b) => urgencyOf(b) - urgencyOf(a) || costOf(b) - costOf(a),
  );
}
