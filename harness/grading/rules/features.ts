/** Finds where code has one of the features that a rule can name. A sighting is sure only if it can be nothing else. */

import { STATEMENT_WORDS } from "../../assignment/rule.ts";
import { typeMadeBy } from "../../languages/library-effects.ts";
import { spellsOperator } from "../../languages/special-methods.ts";
import { functionAround, isStatement, isThrow, operatorsOf, type SyntaxNode } from "../../languages/syntax-tree.ts";
import type { Code, Link } from "./code.ts";
import { bodyOf, isClass, isOfUnknown, isReference, segmentsOf } from "./declarations.ts";
import { mutationsOfGlobal } from "./globals.ts";
import { isIdle, isVainRecursion, onlyWalks } from "./idle.ts";
import { type Repetition, repetitionOfCall, repetitionOfLoop } from "./repetition.ts";
import { isHollow, wordOf } from "./statements.ts";
import { storesAround } from "./variables.ts";

export interface Sighting {
  node: SyntaxNode;
  isSure: boolean;
  /** It names the student's own code, which a rule may ask for but does not forbid: their `sort` is not the library's. */
  isOwn?: boolean;
  /** Whatever the input, it has no effect. */
  isIdle?: boolean;
  /** It counts as used only if the cases run all of these. */
  runs: SyntaxNode[];
  /** For a loop or a recursion, which is used only if it repeats. */
  repetition?: Repetition;
}

/** These run code that no syntax tree shows. */
const HIDES_CODE = /(^|\.)(eval|exec|Function|__import__|import_module|Method\.invoke)$/;

/** In `reached`, which says of each piece of code whether the rule surely covers it. */
export function sightingsOf(feature: string, reached: ReadonlyMap<SyntaxNode, boolean>, code: Code): Sighting[] {
  const hidesCode = (node: SyntaxNode): boolean =>
    isReference(node) &&
    !isOfUnknown(node) &&
    HIDES_CODE.test(segmentsOf(node).join(".")) &&
    code.callsAt(node).length === 0;
  return [...reached].flatMap(([scope, isCovered]) => {
    const found = [
      ...(feature === "recursion" ? cyclesThrough(scope, code) : []),
      ...bodyOf(scope).flatMap((node) =>
        hidesCode(node) ? { node, isSure: false, runs: [node] } : at(node, feature, code),
      ),
    ];
    return found.map((one) => ({
      ...one,
      isSure: one.isSure && isCovered && (code.isGenerous || !isInError(one.node)),
    }));
  });
}

/** As `str` is in `raise ValueError("negative: " + str(n))`, where it does none of the work. */
const isInError = ({ parent, role }: SyntaxNode): boolean =>
  parent !== undefined &&
  ((role === "argument" && parent.parent !== undefined && isThrow(parent.parent)) ||
    (!isStatement(parent) && isInError(parent)));

function at(node: SyntaxNode, feature: string, code: Code): Sighting[] {
  const seen = (isSure: boolean): Sighting[] => [{ node, isSure, runs: [node] }];
  if (feature === "recursion") return mayCallItself(node) ? seen(false) : [];
  if (["loop", "for", "while"].includes(feature)) {
    const word = node.repeats || node.text.startsWith("for") ? "for" : "while";
    if (!(node.kind === "loop" || node.repeats) || ![word, "loop"].includes(feature)) return [];
    const repetition = repetitionOfLoop(node);
    const isEmpty = repetition.isSuspect && (repetition.isFixed || onlyWalks(node, code));
    return [{ node, isSure: true, isIdle: isEmpty, runs: [repetition.start ?? repetition.again ?? node], repetition }];
  }
  if (feature === "mutable global")
    return mutationsOfGlobal(node, code).map(({ at, isSure }) => ({ node, isSure, runs: [node, at] }));
  if (STATEMENT_WORDS.includes(feature)) {
    // A `catch` does its job even where no case throws.
    const whole = feature === "catch" ? (node.parent ?? node) : node;
    return wordOf(node) === feature ? [{ node, isSure: true, isIdle: isHollow(whole), runs: [whole] }] : [];
  }
  if (isClass(node)) return isBelow(node, feature) ? seen(true) : [];
  if (!/\w/.test(feature)) {
    if (isReference(node) && spellsOperator(node, feature)) return seen(code.callsAt(node).length === 0);
    const isIt = ({ text }: { text: string }): boolean =>
      text === feature || (node.kind === "assignment" && text === `${feature}=`);
    // As in `"%d" % n` and `"-" * 9`, which do no arithmetic.
    const isOnText = /^[%*]$/.test(feature) && node.children.some(({ kind }) => kind === "text" || kind === "list");
    return operatorsOf(node).some(isIt) ? seen(!isOnText) : [];
  }
  if (node.makes === feature) {
    // Nobody thinks of `return a, b` as making a tuple, and an f-string may be only for show.
    const isMeant = !/^(tuple|str)$/.test(feature) && mayHoldData(node);
    return [{ node, isSure: isMeant || code.isGenerous, isIdle: isIdle(node, code), runs: [node] }];
  }
  if (code.isGenerous && `.${typeMadeBy(node)}`.endsWith(`.${feature}`)) return seen(false);
  return isReference(node) ? named(node, feature.split("."), code) : [];
}

/** Brackets keep no data in `items == []`, `for x in items or []`, `[a, b] = [b, a]` or `__slots__ = ["head"]`. */
function mayHoldData(literal: SyntaxNode): boolean {
  const { parent, repeats } = literal;
  if (!parent || repeats) return true;
  if (parent.kind === "logical") return mayHoldData(parent);
  const target = parent.children.find((one) => one.role === "target" && one !== literal);
  const isKept = target?.kind !== "list" && !/^__\w+__$/.test(target?.text ?? "");
  return isKept && !/^(equality|loop)$/.test(parent.kind);
}

const isBelow = ({ above = [] }: SyntaxNode, name: string): boolean =>
  above.some((one) => `.${one}`.endsWith(`.${name}`));

function named(node: SyntaxNode, wanted: readonly string[], code: Code): Sighting[] {
  // One language's "Math" is another's "math".
  const same = (one = "", other = ""): boolean =>
    one === other || (wanted.length > 1 && one.toLowerCase() === other.toLowerCase());
  const segments = segmentsOf(node);
  const start = segments.findIndex((_, at) => wanted.every((word, i) => same(segments[at + i], word)));
  if (start < 0 && isBelow(node, wanted.join("."))) {
    // A `LinkedHashMap` is a `HashMap`, but a rule against `Queue` need not be meant for every `LinkedList`.
    const isPlain = node.type === undefined || segments.at(-1)?.endsWith(wanted.at(-1) ?? "") === true;
    const isSure = code.isGenerous || node.fullName?.includes("(") === true || (isPlain && !isInTypeCheck(node));
    return [{ node, isSure, isIdle: isIdle(node, code), runs: [node] }];
  }
  const [own, calls] = [code.ownSegmentsOf(node), code.callsAt(node)];
  const isOwn = calls.some(({ isSure }) => isSure) || start < own || (own > 0 && node.type !== undefined);
  if (start >= 0) {
    // The member of an unknown object, or of one of the student's, may be their own field or method.
    const mayBeOwn =
      (isOfUnknown(node) || own > 0) && (node.role !== "callee" || calls.length > 0 || segments[0] === "*");
    const isSure = isOwn || !(mayBeOwn || isInTypeCheck(node));
    return [{ node, isOwn, isSure, isIdle: isIdle(node, code), runs: [node] }];
  }
  if (wanted.length === 1 || own > 0 || calls.some(({ isSure }) => isSure)) return [];
  if (isOfUnknown(node) && node.role !== "callee" && code.hasField(node.name)) return [];
  const isAlone = node.parent?.kind !== "member" && node.parent?.fullName === undefined && node.type === undefined;
  const isOwnerAlone = isAlone && same(segments.at(-1), wanted.at(-2)) && /^(argument)?$/.test(node.role ?? "");
  return segments.at(-1) === wanted.at(-1) || isOwnerAlone ? [{ node, isSure: false, runs: [node] }] : [];
}

/** As `str` is in `isinstance(n, str)` and `type(n) is str`, which make no text. */
function isInTypeCheck({ role, parent }: SyntaxNode): boolean {
  if (!parent || role === "callee") return false;
  if (parent.kind === "call") return /^is(instance|subclass)$/.test(parent.children[0]?.text ?? "");
  if (parent.kind === "list") return isInTypeCheck(parent);
  return /^(equality|comparison)$/.test(parent.kind) && /\binstanceof\b|\btype\(/.test(parent.text);
}

/** A function with no name can reach itself only through a variable: one that it is given, as in `f(f, n)`, or is stored in. */
function mayCallItself(call: SyntaxNode): boolean {
  const [callee, ...others] = call.kind === "call" ? call.children : [];
  const around = functionAround(call);
  if (!callee) return false;
  if (others.some(({ text }) => text === callee.text)) return true;
  if (!around || around.fullName !== undefined) return false;
  const holders = storesAround(around).map(({ name }) => name);
  const called = callee.type === undefined ? callee : callee.children[0];
  return /\.function\./.test(callee.fullName ?? "") || holders.includes(called?.name ?? "");
}

/** For each call in a function, a chain of calls that leads from it back to the function. */
function cyclesThrough(start: SyntaxNode, code: Code): Sighting[] {
  const callsFrom = (scope: SyntaxNode): Link[] => code.linksFrom(scope).filter(({ isIndirect }) => !isIndirect);
  function wayBack(first: Link, mustBeSure: boolean): Link[] | undefined {
    const ways = new Map(mustBeSure && !first.isSure ? [] : [[first.target, [first]]]);
    for (const [reached, way] of ways) {
      if (reached === start) return way;
      for (const link of callsFrom(reached)) {
        if ((link.isSure || !mustBeSure) && !ways.has(link.target)) ways.set(link.target, [...way, link]);
      }
    }
    return undefined;
  }
  return (start.kind === "function" ? callsFrom(start) : []).flatMap((first) => {
    const way = wayBack(first, true) ?? wayBack(first, false);
    if (!way) return [];
    // The library calls a callback any number of times from one place, so its calls cannot be counted there.
    const repetition =
      first.node.role === "argument" ? undefined : repetitionOfCall(start, first.node, way.length === 1);
    return {
      node: first.node,
      isSure: way.every(({ isSure }) => isSure),
      isIdle: isVainRecursion(start, code),
      runs: way.map(({ node }) => node),
      repetition,
    };
  });
}
