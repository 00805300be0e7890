import type { Reply, Request } from "../../marking.ts";

const NO_ANSWER = 'The server does not answer. Run "gradehound mark" again, and open the address that it prints.';

/** Throws an error whose message is for the marker. */
export async function ask(request: Request): Promise<Reply> {
  const response = await fetch(location.pathname, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  }).catch(() => {
    throw new Error(NO_ANSWER);
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
