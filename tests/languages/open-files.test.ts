/** What Windows forbids and Linux allows, watched or acted out on Linux. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { folderWith, gradehound } from "../gradehound.ts";
import { doubler } from "../grading/grading.ts";
import { openFolder } from "../sandbox/machines.ts";

const DOUBLE = 'console.log(2 * require("fs").readFileSync(0, "utf8"));';

let assignment: string;
beforeAll(async () => {
  assignment = await doubler();
});

/** The lines that right work adds to a log outside, which the second opinion cannot forgive as it would a failure. */
async function loggedBy(name: string, code: (log: string) => string): Promise<string[]> {
  const log = join(openFolder(), "log");
  const run = await gradehound(["check", assignment, folderWith({ [name]: code(log) }), "--isolation", "none"]);
  expect(run.exitCode, run.stdout).toBe(0);
  return readFileSync(log, "utf8").trim().split("\n");
}

describe.runIf(process.platform === "linux")("between two cases", () => {
  it("the script runner closes standard input before it deletes the file", async () => {
    const lines = await loggedBy(
      "Main.js",
      (log) => `const fs = require("fs"), { rmSync } = fs;
        const isInput = (fd) => { try { return fs.readlinkSync("/proc/self/fd/" + fd).endsWith(".stdin"); } catch {} };
        fs.rmSync = (name, options) => {
          if (name === ".stdin") fs.appendFileSync("${log}", fs.readdirSync("/proc/self/fd").some(isInput) ? "open\\n" : "closed\\n");
          rmSync(name, options);
        };
        ${DOUBLE}`,
    );
    expect(new Set(lines)).toEqual(new Set(["closed"]));
  });

  it("the script runner is replaced if a deleted file lingers", async () => {
    const processes = await loggedBy(
      "Main.js",
      (log) =>
        `require("fs").rmSync = () => {}; require("fs").appendFileSync("${log}", process.pid + "\\n"); ${DOUBLE}`,
    );
    expect([processes.length, new Set(processes).size]).toEqual([2, 2]);
  });

  it("the Java runner closes standard input, and goes on", async () => {
    const [first, second] = await loggedBy(
      "Main.java",
      (log) => `import java.io.*; class Main { public static void main(String[] args) throws Exception {
        System.out.println(2 * new java.util.Scanner(new FileReader(FileDescriptor.in)).nextInt());
        int open = 0;
        for (File fd : new File("/proc/self/fd").listFiles()) {
          try { if (java.nio.file.Files.readSymbolicLink(fd.toPath()).toString().contains(".stdin")) open++; } catch (IOException gone) {}
        }
        try (Writer out = new FileWriter("${log}", true)) { out.write(open + " in " + new File("/proc/self").getCanonicalPath() + "\\n"); }
      } }`,
    );
    expect(first).toMatch(/^1 in /);
    expect(second).toBe(first);
  });
});

describe("a cache whose new folder is held by a virus scanner", () => {
  async function checkWithRefusals(count: number) {
    const scanner = folderWith({
      "scanner.cjs": `const fs = require("fs"), { renameSync } = fs;
        let left = ${count};
        fs.renameSync = (from, to) => {
          if (left-- > 0) throw Object.assign(new Error("EPERM: operation not permitted, rename"), { code: "EPERM" });
          renameSync(from, to);
        };
        require("module").syncBuiltinESMExports();`,
    });
    const cache = folderWith();
    const env = { GRADEHOUND_CACHE: cache, NODE_OPTIONS: `--require ${JSON.stringify(join(scanner, "scanner.cjs"))}` };
    const run = await gradehound(["check", assignment, folderWith({ "Main.js": DOUBLE })], { env });
    return { ...run, cached: readdirSync(cache) };
  }

  it("is filled once the scanner lets go", async () => {
    expect(await checkWithRefusals(3)).toMatchObject({ exitCode: 0 });
  });

  it("gives no mark, and keeps no draft, if it never does", async () => {
    const run = await checkWithRefusals(Number.POSITIVE_INFINITY);
    expect(run).toMatchObject({ exitCode: 3, stdout: expect.stringContaining("EPERM"), cached: [] });
  });
});
