import type { Runtime } from "./sandbox.ts";

// Node does not start if OpenSSL's settings are there but closed to it, as under Landlock.
const FLAGS = ["--v8-pool-size=1", ...(process.platform === "linux" ? ["--openssl-config=/dev/null"] : [])];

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
