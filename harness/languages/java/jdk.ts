import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { execa } from "execa";
import { GraderError } from "../../errors.ts";

export interface Jdk {
  home: string;
  version: string;
  tool(name: string): string;
}

/** For running the JDK's tools. They read paths in the locale's encoding, which with no LANG is ASCII. */
export const TOOL_OPTIONS = { reject: false, env: { LC_ALL: "C.UTF-8" } } as const;

const OLDEST = 17;
const INSTALL = `Java work needs a JDK, version ${OLDEST} or later. Install one (Debian and Ubuntu: sudo apt install default-jdk-headless; macOS: brew install --cask temurin; Windows: winget install EclipseAdoptium.Temurin.21.JDK), and put javac on PATH or set JAVA_HOME.`;

/** The JDK at JAVA_HOME, or else the one whose javac is on PATH. */
export async function findJdk(): Promise<Jdk> {
  const home = await findHome();
  const tool = (name: string): string => join(home ?? "", "bin", executable(name));
  if (!home || !existsSync(tool("javac"))) throw new GraderError(`No JDK was found. ${INSTALL}`);
  const release = join(home, "release");
  const version = existsSync(release) ? /JAVA_VERSION="(.*)"/.exec(readFileSync(release, "utf8"))?.[1] : undefined;
  if (!version || Number.parseInt(version, 10) < OLDEST)
    throw new GraderError(`The JDK at ${home} is too old. ${INSTALL}`);
  return { home, version, tool };
}

/** The release to compile for: the one that is wanted, or this JDK's if that is older. */
export const releaseFor = ({ version }: Jdk, wanted: number | string): number =>
  Math.min(Number.parseInt(version, 10), Number(wanted));

const executable = (name: string): string => (process.platform === "win32" ? `${name}.exe` : name);

async function findHome(): Promise<string | undefined> {
  const { JAVA_HOME, PATH = "" } = process.env;
  const folders = [...(JAVA_HOME ? [join(JAVA_HOME, "bin")] : []), ...PATH.split(delimiter)];
  const javac = folders.map((folder) => join(folder, executable("javac"))).find(existsSync);
  if (!javac) return undefined;
  const home = dirname(dirname(realpathSync(javac)));
  if (existsSync(join(home, "lib", "modules"))) return home;
  // On macOS and under version managers, javac is a shim, so ask it where the JDK is.
  const { stderr } = await execa(javac, ["-J-XshowSettings:properties", "-version"], TOOL_OPTIONS);
  return /java\.home = (.*)/.exec(String(stderr))?.[1]?.trim();
}

/** The JDK's folder, and the targets of the links that Linux distributions put in it. */
export function jdkFiles({ home }: Jdk): string[] {
  const links = (folder: string): string[] =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return links(path);
      return entry.isSymbolicLink() && existsSync(path) ? [resolve(folder, readlinkSync(path))] : [];
    });
  const lib = join(home, "lib");
  const conf = join(home, "conf");
  const settings = [lib, conf].flatMap(links).map((path) => /^\/etc\/java[^/]*/.exec(path)?.[0] ?? path);
  return [home, realpathSync(conf), ...settings.filter((path) => !/src\.zip|cacerts|atk/.test(path))];
}
