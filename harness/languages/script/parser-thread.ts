import { parentPort } from "node:worker_threads";
import { type ReadRequest, readScript } from "./syntax.ts";
import { treesOf } from "./trees/trees.ts";

parentPort?.on("message", (request: ReadRequest | ReadRequest[]) =>
  parentPort?.postMessage(Array.isArray(request) ? treesOf(request) : readScript(request)),
);
