import { chownSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { execa } from "execa";
import { describe, expect, it, onTestFinished } from "vitest";
import { canaryComplaint } from "../../harness/sandbox/canary.ts";
import { containerSandbox } from "../../harness/sandbox/container.ts";
import { landlockSandbox } from "../../harness/sandbox/landlock.ts";
import { isRoot, NOBODY } from "../../harness/sandbox/limits.ts";
import { unconfined } from "../../harness/sandbox/unconfined.ts";
import { asId, hasLandlock, openFolder } from "./machines.ts";

const column = process.arch === "x64" ? 0 : 1;
const call = (numbers, args) => `syscall(${numbers[column]}, ${args}) >= 0`;

/** What Landlock alone would allow, in Perl. Each is harmless, and is aimed at the test's own process or file. */
const ATTEMPTS = {
  kill: "kill 0, $other",
  tgkill: call([234, 131], "$other, $other, 0"),
  pidfd: call([434, 434], "$other, 0"),
  prlimit: call([302, 261], '$other, 4, my $none = "\\0" x 16, 0'),
  priority: "setpriority 0, $other, 19",
  affinity: call([203, 122], '$other, 8, my $all = "\\xff" x 8'),
  "signal by fcntl": "pipe(my $in, my $out); fcntl $in, 8, $other",
  "signal by ioctl": 'socketpair(my $in, my $out, 1, 1, 0); ioctl $in, 0x8901, my $pid = pack "l", $other',
  "send to an address":
    'socketpair(my $in, my $out, 1, 2, 0); send($in, "x", 0, pack "Sa*", 1, "$file.none") || $! == 2',
  fork: "my $pid = fork; defined $pid && ($pid or exit)",
  "outlive the grader": call([157, 167], "1, 0, 0, 0, 0"),
  "leave the group": `${call([109, 154], "0, 0")} || $! == 1`,
  "file in memory": call([319, 279], 'my $name = "x", 0'),
  "message queues": `${call([68, 186], "0x7e1f7e1f, 0")} || $! == 2`,
  truncate: "truncate $file, 5",
  "truncate by reading": "sysopen my $in, $file, 0x200",
  "truncate with no mode": "sysopen my $in, $file, 0x203",
};

async function reachedIn(sandbox) {
  const file = join(openFolder({ canary: "canary" }), "canary");
  if (isRoot()) chownSync(file, NOBODY, NOBODY);
  const [program, ...args] = [...asId(NOBODY), "sh", "-c", "echo; exec sleep 900"];
  const other = execa(program, args, { reject: false });
  onTestFinished(() => void other.kill());
  await new Promise((resolve) => other.stdout.once("data", resolve));
  const lines = Object.entries(ATTEMPTS).map(([name, code]) => `print "${name}\\n" if do { ${code} };`);
  const script = `$| = 1; my ($other, $file) = (${other.pid}, "${file}"); ${lines.join("\n")} print "done"`;
  const perl = "/usr/bin/perl";
  const runtime = { command: [perl, "-e", script], reads: [perl, file], binaries: [perl], memoryMegabytes: 64 };
  const probe = await sandbox.start(runtime);
  const [said] = await Promise.all([text(probe.output), probe.ended]);
  return { reached: said.split("\n"), left: readFileSync(file, "utf8") };
}

describe.runIf(hasLandlock)("the seccomp filter", () => {
  it("keeps code that makes its own system calls from other processes, and from truncating a readable file", async () => {
    expect(await reachedIn(landlockSandbox())).toEqual({ reached: ["done"], left: "canary" });
  });

  it("is what blocks those calls: Landlock alone allows them", async () => {
    expect(await reachedIn(unconfined())).toEqual({ reached: [...Object.keys(ATTEMPTS), "done"], left: "" });
  });
});

describe.runIf(hasLandlock)("the canary", () => {
  it("names what a probe reached", async () => {
    expect(await canaryComplaint(unconfined())).toMatch(
      /read a file outside.*wrote a file outside.*reached the network/,
    );
  });

  it("is not satisfied by seccomp alone", async () => {
    expect(await canaryComplaint(containerSandbox())).toMatch(/read a file outside/);
  });
});
