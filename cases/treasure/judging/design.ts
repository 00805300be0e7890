import type { Finding, Inspection, Source, TypeOutline } from "gradehound";

const COLLECTIONS = new Set(
  `Collection List ArrayList LinkedList Vector Stack Queue Deque ArrayDeque PriorityQueue Set HashSet LinkedHashSet
   TreeSet SortedSet NavigableSet Map HashMap LinkedHashMap TreeMap SortedMap NavigableMap IdentityHashMap WeakHashMap
   EnumMap EnumSet Hashtable Dictionary Properties AbstractCollection AbstractList AbstractSequentialList AbstractSet
   AbstractQueue AbstractMap CopyOnWriteArrayList CopyOnWriteArraySet ConcurrentMap ConcurrentHashMap
   ConcurrentSkipListMap ConcurrentSkipListSet ConcurrentLinkedQueue ConcurrentLinkedDeque`.split(/\s+/),
);

/** Links with these names mean a linked list, which a student may write as well as the tree. */
const LIST_LINK = /next|prev|rest|tail/i;
const BRANCH = /left|right|child|kid/i;

type Declared = TypeOutline & { file: string };
type FieldOutline = TypeOutline["fields"][number];

interface Tree {
  tree: Declared;
  node: Declared;
}

/** "From scratch and generic", which only Java's declarations can show. */
export function inspectDesign({ language, outlines }: Source): Inspection {
  const fullMarks: Finding[] = [passes("generic"), passes("from-scratch")];
  if (language !== "java") return { findings: fullMarks, remarks: [] };

  const types = outlines.flatMap(({ file, types }) => types.map((type) => ({ ...type, file })));
  // Where several types could be the tree, the student has the benefit of the doubt.
  const [best] = likeliestTrees(types)
    .map((found) => [judgeGeneric(found), judgeFromScratch(found, types)])
    .sort((a, b) => faultsIn(a) - faultsIn(b));
  if (best) return { findings: best, remarks: [] };
  const remark = 'No KD-tree was recognised in the source, so nothing was deducted for "from scratch and generic".';
  return { findings: fullMarks, remarks: [remark] };
}

function likeliestTrees(types: readonly Declared[]): Tree[] {
  const linked = types.map((type) => ({ type, links: linksOf(type, types) })).filter(({ links }) => links.length > 0);
  const branching = linked.filter(({ links }) => links.length > 1 || links.some((link) => BRANCH.test(link.name)));
  return (branching.length > 0 ? branching : linked).map(({ type }) => ({ node: type, tree: treeOf(type, types) }));
}

/** Fields that lead to further nodes: of the node's own type, of its superclass, or of a subtree that holds a node. */
function linksOf(node: Declared, types: readonly Declared[]): FieldOutline[] {
  const holders = types.filter((type) => holds(type, node)).map((type) => type.name);
  return stored(node).filter(({ name, mentions }) => {
    if (LIST_LINK.test(name)) return false;
    if (mentions.includes(node.name)) return true;
    return BRANCH.test(name) && mentions.some((type) => type === node.superclass || holders.includes(type));
  });
}

/** The type that holds the root. A node with no such holder is a tree itself, and whatever holds it is the game. */
function treeOf(node: Declared, types: readonly Declared[]): Declared {
  const holders = types.filter((type) => type !== node && holds(type, node));
  const isNamedTree = (type: Declared): boolean => /tree/i.test(type.name) && !/node/i.test(type.name);
  if (isNamedTree(node)) return node;
  return (
    holders.find((type) => type.name === node.outer) ??
    holders.find((type) => stored(type).some((field) => /root/i.test(field.name))) ??
    holders.find(isNamedTree) ??
    holders.find((type) => type.typeParameters.length > 0 && !type.outer) ??
    node
  );
}

const stored = (type: Declared): FieldOutline[] => type.fields.filter((field) => !field.isStatic);

const holds = (type: Declared, node: Declared): boolean =>
  stored(type).some(({ mentions: [held] }) => held !== undefined && (held === node.name || held === node.superclass));

function judgeGeneric({ tree }: Tree): Finding {
  if (tree.typeParameters.length > 0) return passes("generic");
  const summary = `${tree.name} has no type parameter, so it cannot hold values of any type.`;
  return fails("generic", `${tree.file}, line ${tree.line}`, summary);
}

function judgeFromScratch({ tree, node }: Tree, types: readonly Declared[]): Finding {
  const isLibrary = (name: string): boolean =>
    COLLECTIONS.has(name) && !types.some((type) => type.name === name || type.typeParameters.includes(name));
  // A set's loop also visits what is added meanwhile: here, the student's own superclasses.
  const parts = new Set([tree, node]);
  for (const { name, file, line, superclass, fields } of parts) {
    if (superclass && isLibrary(superclass)) {
      return fails("from-scratch", `${file}, line ${line}`, `${name} extends ${superclass}, a library collection.`);
    }
    for (const field of fields.filter((one) => !one.isStatic && !isResultList(one, name === tree.name))) {
      const collection = field.mentions.find(isLibrary);
      if (!collection) continue;
      const summary = `${name} stores a library collection (${collection}) in its field ${field.name}.`;
      return fails("from-scratch", `${file}, line ${field.line}`, summary);
    }
    for (const parent of types.filter((type) => type.name === superclass)) parts.add(parent);
  }
  return passes("from-scratch");
}

/** A tree may gather what it finds in a field, and hand that back. */
const isResultList = (field: FieldOutline, isInTree: boolean): boolean =>
  isInTree && field.isReturned && !BRANCH.test(field.name);

const passes = (group: string): Finding => ({ kind: "right", groups: [group] });

function fails(group: string, where: string, summary: string): Finding {
  return { kind: "wrong", answer: `not ${group}`, groups: [group], size: 0, explain: () => ({ where, summary }) };
}

const faultsIn = (findings: readonly Finding[]): number => findings.filter(({ kind }) => kind === "wrong").length;
