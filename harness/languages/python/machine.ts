import type { Machine } from "../machine.ts";

export const CPYTHON: Machine = {
  title: "Python",
  key: "python",
  defaultRelease: "3.12",
  tools: {
    title: "Python",
    async probe() {
      const { version, executable } = await (await import("./interpreter.ts")).findPython();
      return { version, place: executable };
    },
    forStudents: "Python 3.10 or later, with pytest if the tests use it",
    workflowStep: (release, { kind }) => [
      "- uses: actions/setup-python@v6",
      "  with:",
      `    python-version: "${release}"`,
      ...(kind === "tests" ? ["- run: python -m pip install pytest"] : []),
    ],
    // Each Ubuntu packages only one release for general use.
    ubuntuPackage: () => "python3 python3-pip python3-pytest",
  },
};
