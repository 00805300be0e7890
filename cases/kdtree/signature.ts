import type { Flaw } from "./checks.ts";

const LONGEST = 48;

/** A flaw as one short line that is the same in every language and style. */
export function signatureOf(flaw: Flaw): string {
  const text = spelledOut(flaw);
  return text.length <= LONGEST ? text : `${text.slice(0, LONGEST - 9)} #${digest(text)}`;
}

function spelledOut(flaw: Flaw): string {
  switch (flaw.kind) {
    case "null":
    // Which keys come again depends on how lists are shared, and the mistake is the same.
    case "stale":
    case "twice":
      return flaw.kind;
    case "fault":
      return flaw.during === "question" ? flaw.fault.kind : `${flaw.fault.kind} in ${flaw.during}`;
    case "keys":
      return [...flaw.missed.map((key) => `-(${key})`), ...flaw.extra.map((key) => `+(${key})`)].join(" ");
    case "order":
      return `order ${flaw.pairs.map(({ actual }) => actual.key).join(" ")}`;
    case "depth":
      return `depths ${flaw.pairs
        .map(({ actual }) => `${actual.key}:${actual.depth}`)
        .sort()
        .join(" ")}`;
    case "labels":
      return flaw.pairs.map(({ actual }) => `${actual.key} ${actual.id} ${actual.value}`).join("; ");
  }
}

/** FNV-1a. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}
