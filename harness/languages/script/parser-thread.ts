import { parentPort } from "node:worker_threads";
import { sitesIn } from "./sites/sites.ts";
import { type ReadRequest, readScript } from "./syntax.ts";

parentPort?.on("message", (request: ReadRequest | ReadRequest[]) =>
  parentPort?.postMessage(Array.isArray(request) ? sitesIn(request) : readScript(request)),
);
