/** The paths of the grader's own files in the working folder of a plain process. */
export const LAUNCH = ".gradehound/launch.json";
export const MAPS = ".gradehound/maps.json";
export const SUPPLIED = ".gradehound/supplied";

/** The contents of MAPS, by each file's path in the working folder. */
export type Maps = Record<string, { source: string; map: string }>;

/** Saved at start-up, since the student's code may change directory. */
export const workingFolder = process.cwd();
