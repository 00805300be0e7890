import { join } from "node:path";
import type { Assignment } from "../../../assignment/assignment.ts";
import { InputError } from "../../../errors.ts";
import { listOf } from "../../../text/lists.ts";
import type { Jdk } from "../jdk.ts";
import { compileJar, sourceFolder } from "../jvm.ts";
import type { Libraries } from "../libraries.ts";
import { codeOf } from "../scan.ts";

interface Framework {
  /** Matches the code of a test that uses this framework. */
  pattern: RegExp;
  /** A class from each jar that it needs, by the jar's usual name. */
  jars: Record<string, string>;
  /** Class names in frameworks/: the adapter runs the tests, and the warm-up fills the class-data archive. */
  adapter?: string;
  warmUp?: string;
}

const FRAMEWORKS: Framework[] = [
  {
    pattern: /\borg\.junit\.jupiter\./,
    jars: {
      "junit-jupiter-api": "org.junit.jupiter.api.Test",
      "junit-jupiter-engine": "org.junit.jupiter.engine.JupiterTestEngine",
      "junit-platform-launcher": "org.junit.platform.launcher.Launcher",
      "junit-platform-engine": "org.junit.platform.engine.TestEngine",
      "junit-platform-commons": "org.junit.platform.commons.JUnitException",
      opentest4j: "org.opentest4j.AssertionFailedError",
    },
    adapter: "Jupiter",
    warmUp: "JupiterWarmUp",
  },
  {
    pattern: /\borg\.junit\.jupiter\.params\./,
    jars: { "junit-jupiter-params": "org.junit.jupiter.params.ParameterizedTest" },
    warmUp: "ParameterWarmUp",
  },
  {
    pattern: /\borg\.junit\.(?!jupiter|platform)|\bjunit\.framework\./,
    jars: { "junit-4": "org.junit.Test", "hamcrest-core": "org.hamcrest.SelfDescribing" },
    adapter: "JUnit4",
    warmUp: "JUnit4WarmUp",
  },
  { pattern: /\borg\.hamcrest\.Matchers\b/, jars: { hamcrest: "org.hamcrest.Matchers" } },
  {
    pattern: /\borg\.assertj\./,
    jars: { "assertj-core": "org.assertj.core.api.Assertions" },
    warmUp: "AssertJWarmUp",
  },
];

/** Maven's own plug-in brings JUnit 5's launcher, so no project lists it. It must be of the project's version. */
function howToGet(missing: readonly string[], jarPaths: readonly string[]): string {
  const maven = "mvn dependency:copy-dependencies";
  const then = "and then give --library target/dependency";
  if (!missing.includes("junit-platform-launcher")) return `In a Maven project, run "${maven}" ${then}.`;
  const version = jarPaths.flatMap((path) => /junit-platform-commons-(.+)\.jar$/.exec(path)?.[1] ?? [])[0];
  const standalone = "junit-platform-console-standalone";
  const command = `${maven} dependency:copy -Dartifact=org.junit.platform:${standalone}:${version ?? "VERSION"}`;
  const which = version ? "" : " For JUnit 5.9.1, VERSION is 1.9.1.";
  return `${standalone}.jar has all of JUnit. In a Maven project, run "${command}" ${then}.${which}`;
}

interface Adapters {
  jar: string;
  /** The main class and arguments of the warm-up run. */
  warmUp: string[];
}

/** Our classes that drive the frameworks which these tests use, compiled against the assignment's own jars. */
export async function compileAdapters(
  { tests, studentsWrite, libraries: jarPaths = [] }: Assignment,
  libraries: Libraries,
  runnerJar: string,
  jdk: Jdk,
): Promise<Adapters> {
  const code = Object.values(tests ?? {})
    .flat()
    .map(({ text }) => codeOf(text))
    .join("\n");
  const isPresent = ({ jars }: Framework): boolean => Object.values(jars).every((name) => libraries.classes.has(name));
  // Students' own tests may use any framework that the jars hold.
  const used = FRAMEWORKS.filter((one) => one.pattern.test(code) || (studentsWrite && isPresent(one)));
  const missing = used.flatMap(({ jars }) =>
    Object.keys(jars).filter((jar) => !libraries.classes.has(jars[jar] ?? "")),
  );
  if (missing.length > 0) {
    const names = listOf(
      missing.map((jar) => `${jar}.jar`),
      10,
    );
    throw new InputError(
      `The tests need ${names}. Give each with --library, or under "libraries".\n${howToGet(missing, jarPaths)}`,
    );
  }
  const warmUps = used.flatMap(({ warmUp }) => warmUp ?? []);
  const names = ["WarmUp", ...used.flatMap(({ adapter }) => adapter ?? []), ...warmUps];
  const paths = names.map((name) => join(sourceFolder("frameworks"), `${name}.java`));
  return {
    jar: await compileJar("frameworks", paths, [runnerJar, ...(libraries.jar ? [libraries.jar] : [])], jdk),
    warmUp: ["gradehound.WarmUp", ...warmUps.map((name) => `gradehound.${name}`)],
  };
}

export const isFramework = (pkg: string): boolean => /^(junit|org\.(junit|hamcrest|assertj|opentest4j))\b/.test(pkg);
