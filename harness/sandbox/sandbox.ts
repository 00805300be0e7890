import type { Running } from "./process.ts";

/** A language's virtual machine, with our runner. */
export interface Runtime {
  command: readonly string[];
  /** The files and folders that it needs to read. */
  reads: readonly string[];
  /** The programs and libraries among them whose own shared libraries it needs too. */
  binaries: readonly string[];
  memoryMegabytes: number;
}

export interface Started extends Running {
  /** The working folder, where it lies on the machine's own disk and so has no size of its own. */
  folder?: string;
}

export interface Sandbox {
  /** As the report records it. */
  name: string;
  /** Starts the runtime in an empty working folder, which is gone when the process is. */
  start(runtime: Runtime): Promise<Started>;
  close(): void;
}
