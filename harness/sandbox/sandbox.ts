import type { Running } from "./process.ts";

/** A language's virtual machine. */
export interface Runtime {
  command: readonly string[];
  /** The files and folders that it needs to read. */
  reads: readonly string[];
  /** The programs and libraries in `reads` whose shared libraries must be readable too. */
  binaries: readonly string[];
  memoryMegabytes: number;
}

/** Contents by relative path, with "/" between folders. A path that ends in "/" is a folder. */
export type LaidFiles = ReadonlyMap<string, string | Uint8Array>;

/** A link to one of the folders that the runtime reads. */
export interface Link {
  to: string;
}

/** What one process is started with. */
export interface Job {
  /** Appended to the runtime's command. */
  args?: readonly string[];
  files?: ReadonlyMap<string, string | Uint8Array | Link>;
  /** If set, standard input is a file and output a pipe, as in `< file | ...`. No more input can be sent. */
  input?: string;
  env?: Readonly<Record<string, string>>;
  /** Starts a process that can fork this job, as forking.ts describes. Jobs that share the object share the process. */
  parent?: Pick<Job, "args" | "env">;
}

export interface Started extends Running {
  /** Set if the working folder is on the machine's own disk, where the kernel does not limit its size. */
  folder?: string;
}

export interface Sandbox {
  /** As the report records it. */
  name: string;
  /** Starts the runtime in a working folder of its own, which is gone when the process is. */
  start(runtime: Runtime, job?: Job): Promise<Started>;
  close(): void;
}
