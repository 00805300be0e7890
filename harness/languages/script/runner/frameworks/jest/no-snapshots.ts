/** The build puts this in the place of two packages that would bring all of Babel, for the sake of snapshots. */
export { expect as jestExpect } from "expect";

export const buildSnapshotResolver = (): object => ({ resolveSnapshotPath: () => "" });

export class SnapshotState {
  clear(): void {}
}
