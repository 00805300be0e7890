/** Finds where a global variable is changed, under its own name or under another that is given its value. */
import { functionAround, nodesIn, type SyntaxNode } from "../../languages/syntax-tree.ts";
import type { Code } from "./code.ts";
import { isOfUnknown, isReference, parametersOf } from "./declarations.ts";
import { declaredIn, storesAround } from "./variables.ts";

/** Where a value is surely changed, or just may be. */
interface Mutation {
  at: SyntaxNode;
  isSure: boolean;
}

/** Methods that change a list, a set, a map or a text buffer, in any of the languages. */
const CHANGES =
  /^(add|append|insert|put|set|push|pop|poll|offer|remove|delete|discard|clear|extend|update|sort|reverse|fill|splice|(un)?shift|merge|compute|increment)(All|First|Last|IfAbsent|left|item|default|AndGet)?$/;
/** To append to one of these is to print. */
const IS_OUTPUT = /(Writer|Stream)$/;
/** The library's functions that change their first argument. */
const CHANGES_ARGUMENT =
  /(^|\.)((Arrays|Collections)\.(sort|fill|setAll|addAll|reverse|rotate|shuffle|swap)|heapq\.heap\w+|bisect\.insort\w*|random\.shuffle|Object\.assign)(\(|$)/;

/** With no types, so is the attribute of a module or a class that is assigned to. */
function isGlobal(node: SyntaxNode): boolean {
  const isOfOwner = node.kind === "member" && node.type === undefined && isReference(node) && !isOfUnknown(node);
  return (
    node.isGlobal ||
    (isOfOwner && node.role === "target" && !/^(self|this|(module\.)?exports|process|sys)\b/.test(node.text))
  );
}

const unsure = (all: readonly Mutation[]): Mutation[] => all.map(({ at }) => ({ at, isSure: false }));

/** A callback that the top level passes on, as to `forEach` or `stdin.on`, is a part of the top level. */
function isInFunction(node: SyntaxNode): boolean {
  const around = functionAround(node);
  if (!around) return false;
  return around.role !== "argument" || storesAround(around).length > 0 || isInFunction(around);
}

/** None unless the node names a global variable from inside a function. */
export function mutationsOfGlobal(variable: SyntaxNode, code: Code): Mutation[] {
  if (!isInFunction(variable) || !isGlobal(variable)) return [];
  const followed = new Set<SyntaxNode>();

  function ofValue(value: SyntaxNode): Mutation[] {
    const { role, parent } = value;
    if (!parent || followed.has(value)) return [];
    followed.add(value);
    if (role === "target") return [{ at: value, isSure: true }];
    if (parent.children[0] === value && /^(member|index)$/.test(parent.kind)) return ofPart(parent);
    if (parent.kind === "call") return role === "callee" ? [] : ofArgument(value, parent);
    if (parent.kind === "loop") return role ? [] : unsure(ofNames(declaredIn(parent), parent));
    if (/^(logical|expression)$/.test(parent.kind)) return role === "test" ? [] : unsure(ofValue(parent));
    if (role === "value") return ofStored(value, parent);
    // The default value of a parameter.
    const [, name] = /(\w+)(?:\s*:[^=,]*)?\s*=\s*$/.exec(parent.text.slice(0, value.start - parent.start)) ?? [];
    return name ? unsure(ofNames([name], functionAround(value) ?? parent)) : [];
  }

  function ofPart(part: SyntaxNode): Mutation[] {
    const call = part.role === "callee" ? part.parent : undefined;
    const isCopy = part.role !== "target" && /:[^[\]]*\]$/.test(part.text);
    if (!call) return isCopy ? [] : ofValue(part);
    // A call whose result is used may be one that makes a new value, as `add` does of a big number.
    const isForEffect = call.parent?.kind === "action";
    if (code.hasFunction(part.name)) return isForEffect ? [{ at: part, isSure: false }] : [];
    if (CHANGES.test(part.name ?? "") && !IS_OUTPUT.test(part.children[0]?.type ?? ""))
      return [{ at: part, isSure: isForEffect }];
    return /^(get|at)$/.test(part.name ?? "") ? unsure(ofValue(call)) : [];
  }

  function ofArgument(value: SyntaxNode, call: SyntaxNode): Mutation[] {
    const [callee = call, first] = call.children;
    if (CHANGES_ARGUMENT.test(callee.fullName ?? "")) return value === first ? [{ at: call, isSure: true }] : [];
    return [callee, call]
      .flatMap((one) => code.callsAt(one))
      .flatMap(({ target, isSure }) => {
        const found = ofNames([parametersOf(target, call).get(value)], target);
        return isSure ? found : unsure(found);
      });
  }

  function ofStored(value: SyntaxNode, holder: SyntaxNode): Mutation[] {
    const around = functionAround(value);
    if (!around) return [];
    if (/^return\b/.test(holder.text)) {
      const callers = code.nodes.filter((node) => code.callsAt(node).some(({ target }) => target === around));
      return unsure(callers.flatMap(({ role, parent }) => (role === "callee" && parent ? ofValue(parent) : [])));
    }
    // As in `[a, b] = ...`, where it is not known which variable gets what.
    const [pattern] = (holder.kind === "list" ? holder.parent : holder)?.children ?? [];
    if (pattern && pattern.end <= value.start && /^[[{(]|,/.test(pattern.text) && pattern.type === undefined)
      return unsure(ofNames(pattern.text.match(/[\w$]+/g) ?? [], around));
    const target = holder.children.find(({ role }) => role === "target");
    // `total += START` keeps nothing of START.
    if (target && !/^\s*[=:]/.test(value.source.slice(target.end))) return [];
    const name = target?.name ?? declaredIn(holder)[0];
    if (name === undefined) return [];
    const isLocal = target?.kind !== "member" && nodesIn(around).some(({ declares }) => declares?.includes(name));
    if (isLocal) return ofNames([name], around, target);
    return unsure(code.nodes.filter((node) => node.name === name && node.role !== "target").flatMap(ofValue));
  }

  /** A variable that is set anywhere but at `setAt` may by then hold something else. */
  function ofNames(names: readonly (string | undefined)[], scope: SyntaxNode, setAt?: SyntaxNode): Mutation[] {
    const nodes = nodesIn(scope);
    return names.flatMap((name = "") => {
      const uses = nodes.filter((node) => node.kind === "name" && node.name === name);
      const settings = nodes.filter(
        (node) => node.declares?.includes(name) || (uses.includes(node) && node.role === "target"),
      );
      const isSetOnce = settings.every(
        (node) => node === setAt || (!setAt && settings.length === 1 && node.kind === "other"),
      );
      return uses.flatMap((use) => {
        // In Python, `+=` changes a list in place.
        if (use.role === "target")
          return /^\s*\+=\s*\[/.test(use.source.slice(use.end)) ? { at: use, isSure: false } : [];
        return isSetOnce && functionAround(use) === scope ? ofValue(use) : unsure(ofValue(use));
      });
    });
  }

  return ofValue(variable);
}
