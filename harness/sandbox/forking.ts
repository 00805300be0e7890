/** The harness's end of a parent process, which forks jobs so that each need not load the same libraries. */
import { constants as modes, openSync } from "node:fs";
import { Socket } from "node:net";
import { constants } from "node:os";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import pLimit from "p-limit";
import { canaryComplaint } from "./canary.ts";
import { readProc, unlessGone, withDescendants } from "./descendants.ts";
import { FOLDER_OPTIONS, PROCESSES } from "./limits.ts";
import { followed, type Running } from "./process.ts";
import type { Job } from "./sandbox.ts";

export interface Forks {
  /** Resolves to nothing if the parent cannot do it, and the job must then be started in the usual way. */
  start(env: Job["env"]): Promise<Running | undefined>;
  close(): void;
}

/** With a `command`, the child runs that in place of the parent's runtime. */
interface Request {
  env: Job["env"];
  command?: readonly string[];
}

/** The child's id as its parent sees it, and the descriptors of its pipes. */
type Reply = [pid: number, input: number, output: number, errors: number, status: number];

const TIMEOUT_MS = 120_000;
const KILLED = 128 + constants.signals.SIGKILL;

/** No job is forked until a child has passed the same canary test as the sandbox itself. */
export function forksOf(parent: Running): Forks {
  const replies = createInterface({ input: parent.output })[Symbol.asyncIterator]();
  const inTurn = pLimit(1);

  async function ask(request: Request): Promise<Reply | undefined> {
    const timer = setTimeout(parent.kill, TIMEOUT_MS);
    parent.input.write(`${JSON.stringify({ ...request, folderOptions: FOLDER_OPTIONS, processes: PROCESSES })}\n`);
    const { done, value } = await replies.next().finally(() => clearTimeout(timer));
    return done ? undefined : JSON.parse(value);
  }

  async function fork({ env = {}, command }: Request): Promise<Running> {
    const reply = await inTurn(() => ask({ env, command }));
    const pid = reply && descendantKnownAs(reply[0], parent);
    if (!reply || !pid) throw new Error("the parent did not fork");
    return connect(pid, reply);
  }

  const complaint = canaryComplaint({ start: ({ command }) => fork({ env: {}, command }) }).catch(String);
  return {
    start: async (env) => ((await complaint) === undefined ? fork({ env }).catch(() => undefined) : undefined),
    close: parent.kill,
  };
}

/** Our id for the process that has this one in the parent's namespace. */
function descendantKnownAs(id: number, parent: Running): number | undefined {
  for (const { pid } of withDescendants(parent.pid))
    if (new RegExp(`^NSpid:\t\\d+\t${id}$`, "m").test(readProc(`/proc/${pid}/status`))) return Number(pid);
  return undefined;
}

function connect(pid: number, [, ...descriptors]: Reply): Running {
  const open = (place: number, mode: number): number =>
    openSync(`/proc/${pid}/fd/${descriptors[place]}`, mode | modes.O_NONBLOCK);
  const reading = (place: number): Socket => new Socket({ fd: open(place, modes.O_RDONLY), writable: false });
  const input = new Socket({ fd: open(0, modes.O_WRONLY), readable: false });
  const [output, errors, status] = [reading(1), reading(2), reading(3)];
  input.write("\n");
  return followed({
    pid,
    input,
    output,
    errors,
    handle: status,
    exited: text(status).then((code) => ({ status: code ? Number(code) : KILLED })),
    // Once it has gone, its id may be another process's.
    kill: () => status.readable && unlessGone(() => process.kill(pid, "SIGKILL")),
    tidy: () => input.destroy(),
  });
}
