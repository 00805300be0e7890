import type { Job } from "../../../sandbox/sandbox.ts";
import type { Build, RunnerStart } from "../../toolchain.ts";
import type { Packages } from "./installed.ts";

/** The same build, with node_modules in the working folder of every process that runs it. */
export function withPackages(build: Build, { folder }: Packages): Build {
  const linked = (job: Job): Job => ({ ...job, files: new Map(job.files).set("node_modules", { to: folder }) });
  const starting = <Start extends RunnerStart>(start: Start): Start => ({ ...start, job: linked(start.job) });
  return {
    ...build,
    runner: starting(build.runner),
    async plain() {
      const plain = await build.plain();
      return { runner: (part) => starting(plain.runner(part)), program: (...args) => linked(plain.program(...args)) };
    },
    tests: async (visibility, path) => starting(await build.tests(visibility, path)),
    async withTests(tests) {
      const { starts, ...rest } = await build.withTests(tests);
      return { ...rest, starts: starts.map(starting) };
    },
  };
}
