/** The runner's end of languages/test-protocol.ts. */
import type { RawFault } from "../../../protocol.ts";
import { needsPackage } from "../../frameworks/needs.ts";
import { answerLine, bytesOf } from "../answer.ts";
import { print, reply, settings } from "../channel.ts";
import { stop } from "../steps.ts";

export function send(word: string, fields: readonly string[] = [], fault?: RawFault, steps = 0, isLast = false): void {
  let text = word;
  // The work may have changed the methods of arrays.
  for (let i = 0; i < fields.length; i++) text += ` ${bytesOf(fields[i] ?? "").toString("base64")}`;
  // No flush is needed: the next test starts at once, and its "started" flushes this too.
  if (word === "passed") print(answerLine(settings.marker, steps, text));
  else reply(steps, text, fault, isLast);
}

/** Fails the test because something is missing, even if the test catches errors. Returns the value to throw. */
export const stopAsMissing = (sentence: string, file = ""): unknown =>
  stop({ kind: "missing", detail: sentence, file, line: 0 });

/** For what only the framework's own installation can do. */
export const needsInstalled = (framework: string, feature: string): unknown =>
  stopAsMissing(needsPackage(framework, feature));

/** Wraps a partial `api`, so that using any other member fails with a request to install the framework. */
export const partOf = <T extends object>(framework: string, name: string, api: T): T =>
  new Proxy(api, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || /^(then|__\w+|default|toJSON)$/.test(key))
        return Reflect.get(target, key);
      throw needsInstalled(framework, `${name}.${key}`);
    },
  });

export const SNAPSHOT_MATCHERS = [
  ...["toMatchSnapshot", "toMatchInlineSnapshot", "toMatchFileSnapshot"],
  ...["toThrowErrorMatchingSnapshot", "toThrowErrorMatchingInlineSnapshot"],
];
