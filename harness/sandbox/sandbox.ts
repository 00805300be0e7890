import type { Running } from "./process.ts";

/** A language's virtual machine. */
export interface Runtime {
  command: readonly string[];
  /** The files and folders that it needs to read. */
  reads: readonly string[];
  /** The programs and libraries among them whose own shared libraries it needs too. */
  binaries: readonly string[];
  memoryMegabytes: number;
}

/** Contents by relative path, with "/" between folders. A path that ends in one is a folder. */
export type LaidFiles = ReadonlyMap<string, string | Uint8Array>;

/** A link to one of the folders that the runtime reads. */
export interface Link {
  to: string;
}

/** What one process is started with. */
export interface Job {
  /** They follow the runtime's command. */
  args?: readonly string[];
  files?: ReadonlyMap<string, string | Uint8Array | Link>;
  /** With this, the standard streams are as a shell's `< file | ...` makes them, and nothing more can be sent. */
  input?: string;
}

export interface Started extends Running {
  /** The working folder, where it lies on the machine's own disk and so has no size of its own. */
  folder?: string;
}

export interface Sandbox {
  /** As the report records it. */
  name: string;
  /** Starts the runtime in a working folder of its own, which is gone when the process is. */
  start(runtime: Runtime, job?: Job): Promise<Started>;
  close(): void;
}
