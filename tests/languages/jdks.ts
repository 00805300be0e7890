import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = "/usr/lib/jvm";

/** The home of a JDK of that release, if this machine has one. */
function jdkOf(release) {
  const homes = existsSync(FOLDER) ? readdirSync(FOLDER).map((name) => join(FOLDER, name)) : [];
  return [process.env.JAVA_HOME ?? "", ...homes]
    .filter((home) => existsSync(join(home, "bin", "javac")) && existsSync(join(home, "release")))
    .find((home) => readFileSync(join(home, "release"), "utf8").includes(`JAVA_VERSION="${release}`));
}

export const JDK_25 = jdkOf(25);
