import type { Reporter, TestModule } from "vitest/node";

const SHOWN = 15;

/** Ends a run with the files that took longest, which is where to look when the run grows slow. */
export const slowestFiles: Reporter = {
  onTestRunEnd(files: readonly TestModule[]): void {
    const times = files.map((file) => {
      const { collectDuration, duration } = file.diagnostic();
      return { path: file.relativeModuleId, seconds: (collectDuration + duration) / 1000 };
    });
    const slowest = times.sort((a, b) => b.seconds - a.seconds).slice(0, SHOWN);
    const lines = slowest.map(({ path, seconds }) => `${seconds.toFixed(1).padStart(9)}s  ${path}`);
    if (lines.length > 1) console.log(["", " Slowest files", ...lines].join("\n"));
  },
};
