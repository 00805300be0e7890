import type { BuiltWork } from "./built-work.ts";

/** The work's pauses of up to ten seconds then take a hundredth of the time. A longer one is not there for effect. */
export const withShortPauses = (builtWork: BuiltWork): BuiltWork => ({
  ...builtWork,
  start: (job) => builtWork.start({ ...job, env: { ...job.env, GRADEHOUND_SHORT_PAUSES: "true" } }),
});
