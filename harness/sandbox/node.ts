import type { Runtime } from "./sandbox.ts";

const FLAGS = [
  // Every core has a submission of its own, and a run is too short for the young heap to grow by itself.
  ...["--v8-pool-size=1", "--single-threaded-gc", "--min-semi-space-size=8"],
  // Node does not start if OpenSSL's settings are there but closed to it, as under Landlock.
  ...(process.platform === "linux" ? ["--openssl-config=/dev/null"] : []),
];

/** The Node that runs gradehound, as a runtime. */
export const nodeRuntime = (args: readonly string[], reads: readonly string[], memoryMegabytes: number): Runtime => ({
  command: [process.execPath, `--max-old-space-size=${memoryMegabytes}`, ...FLAGS, ...args],
  // Debian and Fedora keep some of Node's own modules in these folders.
  reads: [
    process.execPath,
    ...["acorn", "acorn-walk", "cjs-module-lexer", "minimatch", "undici"].flatMap((name) =>
      ["/usr/share/nodejs", "/usr/lib/node_modules"].map((folder) => `${folder}/${name}`),
    ),
    ...reads,
  ],
  binaries: [process.execPath],
  memoryMegabytes,
});
