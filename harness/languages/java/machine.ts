import type { Machine } from "../machine.ts";

export const JVM: Machine = {
  title: "Java",
  key: "java",
  defaultRelease: 25,
  tools: {
    title: "JDK",
    probe: async () => (await import("./jvm.ts")).probeJdk(),
    forStudents: "a JDK, version 17 or later",
    workflowStep: (release) => [
      "- uses: actions/setup-java@v5",
      "  with:",
      "    distribution: temurin",
      `    java-version: ${release}`,
    ],
    ubuntuPackage: (release) => `openjdk-${release}-jdk-headless`,
  },
};
