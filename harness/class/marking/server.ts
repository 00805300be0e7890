import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type HttpBindings, serve } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import pLimit from "p-limit";
import type { Assignment } from "../../assignment/assignment.ts";
import { codeOf, InputError, messageOf } from "../../errors.ts";
import { markingPage } from "../../views/pages/render.ts";
import { markerOf } from "../decisions/sheet.ts";
import { homeOf } from "../results/placement.ts";
import { answering } from "./answer.ts";
import { isRequest } from "./request.ts";

const LOOPBACK = "127.0.0.1";
const MOST_BYTES = 2 ** 20;

interface MarkingOptions {
  results: string;
  /** The marker's name, which also names their file of decisions. */
  as: string;
  port?: string;
}

/** Serves until the process ends. Resolves to the page's address, which includes the secret that grants access. */
export async function serveMarking(
  assignment: Assignment,
  { results, as, port = "0" }: MarkingOptions,
): Promise<string> {
  if (!/^[\p{L}\p{N}]([\p{L}\p{M}\p{N} ._'’-]{0,38}[\p{L}\p{M}\p{N}])?$/u.test(as)) {
    throw new InputError(`--as: "${as}" is not a file name. Use up to 40 letters, digits, spaces and dashes.`);
  }
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535) throw new InputError(`--port: "${port}" is not a port.`);
  if (homeOf(results) !== results)
    throw new InputError(`${results}: this is an earlier report. Give --out ${homeOf(results)}.`);
  const [answer, page] = await Promise.all([
    answering(assignment, results, markerOf(`${as}.csv`)),
    markingPage(assignment),
  ]);
  const secret = Buffer.from(randomBytes(16).toString("hex"));
  const inTurn = pLimit(1);

  const app = new Hono<{ Bindings: HttpBindings }>();
  app.use(secureHeaders({ referrerPolicy: "same-origin", xFrameOptions: "DENY", strictTransportSecurity: false }));
  app.use(async (context, next) => {
    const hosts = [LOOPBACK, "localhost"].map((name) => `${name}:${context.env.incoming.socket.localPort}`);
    const { host = "", origin = `http://${host}` } = context.req.header();
    const given = Buffer.from(context.req.path.split("/")[1] ?? "");
    const hasSecret = given.length === secret.length && timingSafeEqual(given, secret);
    context.header("Cache-Control", "no-store");
    if (hasSecret && hosts.includes(host) && origin === `http://${host}`) return next();
    return context.text('Use the address that "gradehound mark" printed.', 403);
  });
  app.get("/:secret/", (context) => context.html(page));
  app.post("/:secret/", bodyLimit({ maxSize: MOST_BYTES }), async (context) => {
    const request: unknown = await context.req.json().catch(() => undefined);
    if (!isRequest(request)) return context.text("The request is malformed, or a text is over 10,000 characters.", 400);
    return context.json(await inTurn(answer, request));
  });
  app.onError((error, context) =>
    error instanceof HTTPException ? error.getResponse() : context.text(messageOf(error), 500),
  );

  const server = serve({ fetch: app.fetch, hostname: LOOPBACK, port: Number(port) });
  await once(server, "listening").catch((error: unknown) => {
    throw new InputError(`--port: port ${port} cannot be used (${codeOf(error)}).`);
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${secret}/`;
}
