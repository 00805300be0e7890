import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { COMMAND, folderWith, PLAIN_ENV } from "../../gradehound.ts";
import { doubler, javaMain } from "../grading.ts";

const RIGHT = javaMain("System.out.println(2 * n);");
const SLOW = javaMain("Thread.sleep(400); System.out.println(2 * n);");
const SCRIPT = { "Main.js": 'console.log(2 * require("fs").readFileSync(0, "utf8"));' };

let assignment: string;
beforeAll(async () => {
  assignment = await doubler();
});

const proc = (path) => {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
};
const descendants = (pid) =>
  (proc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? []).flatMap((child) => [Number(child), ...descendants(child)]);
const isAlive = (pid) => /\) [^Z]/.test(proc(`${pid}/stat`));

/** Starts `grade` with a temporary folder of its own, and keeps note of every process that it starts. */
function startGrading(works, { env = {}, wrapper = [], out = join(folderWith(), "out") } = {}) {
  const files = Object.entries(works).flatMap(([id, work]) =>
    Object.entries(work).map(([path, text]) => [`${id}/${path}`, text]),
  );
  const temporary = folderWith();
  const [file, ...args] = [
    ...wrapper,
    process.execPath,
    COMMAND,
    "grade",
    assignment,
    folderWith(Object.fromEntries(files)),
    "--out",
    out,
    "--no-search",
  ];
  const child = execa(file, args, { env: { ...PLAIN_ENV, TMPDIR: temporary, ...env }, reject: false });
  const seen = new Set<number>();
  const timer = setInterval(() => descendants(child.pid).map((pid) => seen.add(pid)), 10);

  return {
    child,
    /** Waits for a JVM of ours with this main class, among the run's own processes. */
    jvm(mainClass) {
      const isIt = (pid) => proc(`${pid}/comm`) === "java\n" && proc(`${pid}/cmdline`).includes(mainClass);
      return vi.waitUntil(() => descendants(child.pid).find(isIt), { interval: 5, timeout: 60_000 });
    },
    async finish() {
      const { exitCode, stderr } = await child;
      clearInterval(timer);
      await expect.poll(() => [...seen].filter(isAlive), { timeout: 30_000 }).toEqual([]);
      expect(readdirSync(temporary)).toEqual([]);
      const path = join(out, "report.json");
      const submissions = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).submissions : [];
      const marks = Object.fromEntries(
        submissions.map(({ id, status, score }) => [id, status === "graded" ? score : status]),
      );
      return { exitCode, stderr, marks, reasons: submissions.flatMap((one) => one.reasons).join() };
    },
  };
}

const withOwnMounts = (script, disk) => [
  "unshare",
  ...(process.getuid() === 0 ? [] : ["--map-current-user", "--keep-caps"]),
  ...["--mount", "sh", "-c", script, disk],
];

describe.runIf(process.platform === "linux")("a fault of ours costs no marks and leaves nothing behind", () => {
  it("when the compiler is killed", async () => {
    const run = startGrading({ a: RIGHT, b: RIGHT, c: RIGHT });
    process.kill(await run.jvm("compiler.Server"), "SIGKILL");

    expect(await run.finish()).toMatchObject({ exitCode: 0, marks: { a: 100, b: 100, c: 100 } });
  });

  it("when one source makes the compiler hang", async () => {
    const overloads = ["Function<String, String>", "Function<Integer, Integer>", "ToIntFunction<Long>"].map(
      (type, i) => `static int f(${type} g${i === 1 ? ", int... rest" : ""}) { return 0; }`,
    );
    const nested = Array.from({ length: 40 }).reduce((inner, _, i) => `f(x${i} -> ${inner})`, "0");
    const hangs = javaMain(`${nested};`, overloads.join(" "));
    const run = startGrading({ a: RIGHT, b: hangs, c: RIGHT }, { env: { GRADEHOUND_COMPILE_SECONDS: "4" } });

    expect(await run.finish()).toMatchObject({
      exitCode: 3,
      marks: { a: 100, b: "error", c: 100 },
      reasons: expect.stringContaining("still busy"),
    });
  });

  it("when one source makes the compiler run out of memory", async () => {
    const doublings = Array.from({ length: 30 }, (_, i) => `static final String S${i + 1} = S${i} + S${i};`);
    const run = startGrading({
      a: RIGHT,
      b: javaMain("", `static final String S0 = "ab"; ${doublings.join(" ")}`),
      c: RIGHT,
    });

    expect(await run.finish()).toMatchObject({
      exitCode: 3,
      marks: { a: 100, b: "error", c: 100 },
      reasons: expect.stringContaining("OutOfMemory"),
    });
  });

  it("when a runner is killed from outside", async () => {
    const named = javaMain(
      'Thread t = new Thread(() -> java.util.concurrent.locks.LockSupport.parkNanos(400_000_000), "at work"); t.start(); t.join(); System.out.println(2 * n);',
    );
    const run = startGrading({ a: named, b: named });
    const runner = await run.jvm("gradehound.Runner");
    const threads = () => readdirSync(`/proc/${runner}/task`).map((thread) => proc(`${runner}/task/${thread}/comm`));
    await vi.waitUntil(() => threads().includes("at work\n"), { interval: 5, timeout: 60_000 });
    process.kill(runner, "SIGKILL");

    expect(await run.finish()).toMatchObject({ exitCode: 0, marks: { a: 100, b: 100 } });
  });

  it("on Ctrl-C", async () => {
    const run = startGrading({ a: javaMain("Thread.sleep(600000);"), b: SLOW });
    await run.jvm("gradehound.Runner");
    run.child.kill("SIGINT");

    expect(await run.finish()).toEqual({
      exitCode: 130,
      stderr: expect.not.stringContaining("Error"),
      marks: {},
      reasons: "",
    });
  });

  it("when the disk fills", async () => {
    const disk = folderWith();
    const mount = 'mount -t tmpfs -o size=16k tmpfs "$0" && exec "$@"';
    const wrapper = withOwnMounts(mount, disk);
    const { exitCode, stderr } = await startGrading({ a: SCRIPT }, { wrapper, out: join(disk, "out") }).finish();

    expect(exitCode).toBe(3);
    expect(stderr).toMatch(/no space left/i);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it("when the temporary folder is full", async () => {
    const disk = folderWith();
    const mount =
      'mount -t tmpfs -o size=4k tmpfs "$0" && head -c 4096 /dev/zero > "$0/filler" && TMPDIR="$0" exec "$@"';
    const { exitCode, stderr } = await startGrading({ a: SCRIPT }, { wrapper: withOwnMounts(mount, disk) }).finish();

    expect([exitCode, stderr]).toEqual([3, expect.stringContaining(`The temporary folder ${disk} is full`)]);
    expect(stderr).not.toContain("--isolation");
  });

  it("when one script keeps the parser busy", async () => {
    const nested = Array.from({ length: 40 }).reduce((inner) => `<T>(a = ${inner})`, "0");
    const works = { a: SCRIPT, b: { "Main.ts": `const x = ${nested};` }, c: SCRIPT };
    const run = startGrading(works, { env: { GRADEHOUND_COMPILE_SECONDS: "4" } });

    expect(await run.finish()).toMatchObject({
      marks: { a: 100, b: "error", c: 100 },
      reasons: expect.stringContaining("still busy"),
    });
  });

  it("when large work is read beside a program that sleeps past its limit", async () => {
    const helpers = Array.from({ length: 1900 }, (_, i) => [`h${i}.js`, `exports.n = ${i};`]);
    const imports = helpers.map(([name]) => `require("./${name}");`).join("\n");
    const run = startGrading({
      blank: { "Main.ts": `${"\n".repeat(80_000)}let = = 1;` },
      long: { "Main.js": `${"function f(a) { for (;;) return [a]; }\n".repeat(40_000)}${SCRIPT["Main.js"]}` },
      clashes: { "Main.ts": "let a = 1;\n".repeat(40_000) },
      many: { ...Object.fromEntries(helpers), "Main.js": imports + SCRIPT["Main.js"] },
      sleeps: {
        "Main.js": `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3600);\n${SCRIPT["Main.js"]}`,
      },
    });

    expect((await run.finish()).marks).toEqual({ blank: 0, clashes: 0, long: 100, many: 100, sleeps: 0 });
  });

  it("when there is no JDK", async () => {
    const bin = join(folderWith(), "bin");
    mkdirSync(bin);
    symlinkSync(process.execPath, join(bin, "node"));
    const run = startGrading({ java: RIGHT, script: SCRIPT }, { env: { PATH: bin, JAVA_HOME: undefined } });

    expect(await run.finish()).toMatchObject({
      exitCode: 3,
      marks: { java: "error", script: 100 },
      reasons: expect.stringContaining("apt install"),
    });
  });
});
