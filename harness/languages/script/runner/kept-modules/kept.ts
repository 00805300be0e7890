/** What one run of a framework leaves for the later ones. The main thread and the others each have their own. */
export interface Kept {
  /** Node's answers, by `importKey`. */
  resolved: Map<string, { url: string }>;
  /** By URL, with V8's compiled code. */
  modules: Map<string, { source: string; code: Uint8Array }>;
}

/** In the run that records, this variable holds the URL of the folder whose modules are kept. */
export const RECORDED = "GRADEHOUND_RECORDED";
/** An event on `process`, for a thread that will be ended with no "exit". */
export const KEEP_NOW = "gradehound:keep";

/** Node's options for the bundle of main.ts. */
export const preloading = (bundle: string): string[] => ["--expose-internals", "--require", bundle];
