# Known mistakes. Each sample patches the TypeScript reference, or the right sample named as its base.

# Placing a key

- id: node-never-linked
  title: The tree holds nothing but its root
  hint: A new node is made, but is it ever stored in its parent? Giving a parameter or a local variable a new value does not change the tree.
  samples:
    - edits:
        - file: KDTree.ts
          find: "node[side] = { key"
          replace: "node = { key"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "node.left = insertHelper"
          replace: "insertHelper"
        - file: KDTree.java
          find: "node.right = insertHelper"
          replace: "insertHelper"
    - base: js-sloppy-commonjs
      edits:
        - file: KDTree.js
          find: "cur[way] = fresh;"
          replace: "cur = fresh;"

- id: axis-never-starts-again
  title: The axis runs past the last coordinate
  hint: A key has only k coordinates, and a tree can have more levels than that. Which axis comes after the last one?
  samples:
    - edits:
        - file: KDTree.ts
          find: "return node.depth % this.k;"
          replace: "return node.depth;"
    - base: java-explicit-stack-getters
      edits:
        - file: KDNode.java
          find: "return getDepth() % m_key.length;"
          replace: "return getDepth();"
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "key[depth % k] <= node.key[depth % k]"
          replace: "key[depth] <= node.key[depth]"
        - file: KDTree.java
          find: "low[depth % k] <= node.key[depth % k]"
          replace: "low[depth] <= node.key[depth]"
        - file: KDTree.java
          find: "high[depth % k] >= node.key[depth % k]"
          replace: "high[depth] >= node.key[depth]"

- id: root-splits-on-y
  title: Your root wrongly splits on the second axis
  hint: Check which axis a node at depth 0 compares, and whether you count depths from 0.
  samples:
    - edits:
        - file: KDTree.ts
          find: "return node.depth % this.k;"
          replace: "return (node.depth + 1) % this.k;"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "key[depth % k] <= node.key[depth % k]"
          replace: "key[(depth + 1) % k] <= node.key[(depth + 1) % k]"
    - base: java-explicit-stack-getters
      edits:
        - file: KDNode.java
          find: "return getDepth() % m_key.length;"
          replace: "return (getDepth() + 1) % m_key.length;"
    - base: ts-generators
      edits:
        - file: KDNode.ts
          find: "this.depth % this.key.length"
          replace: "(this.depth + 1) % this.key.length"

- id: axis-never-changes
  title: Every level of your tree wrongly splits on the first axis
  hint: The axis that a node compares depends on its depth. Does yours change as insert goes down?
  samples:
    - edits:
        - file: KDTree.ts
          find: "return node.depth % this.k;"
          replace: "return 0;"
  also:
    - base: js-sloppy-commonjs
      edits:
        - file: KDTree.js
          find: "    level++;\n"
          replace: ""
    - base: java-parallel-arrays
      edits:
        - file: KDTree.java
          find: "size > 0; axis = (axis + 1) % k)"
          replace: "size > 0; )"

- id: sides-swapped
  title: Left and right are swapped
  hint: Smaller coordinates belong on the left, and entries() lists the left side before the right. One of the two is the other way round.
  samples:
    - edits:
        - file: KDTree.ts
          find: "if (node.right) toList.push(node.right);\n      if (node.left) toList.push(node.left);"
          replace: "if (node.left) toList.push(node.left);\n      if (node.right) toList.push(node.right);"
  also:
    - base: ts-default-export-loops
      edits:
        - file: KDTree.ts
          find: "todo.push(node.hi, node.lo)"
          replace: "todo.push(node.lo, node.hi)"
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "key[depth % k] <= node.key[depth % k]"
          replace: "key[depth % k] >= node.key[depth % k]"

- id: tie-goes-right
  title: A tie on the axis wrongly goes right
  hint: "Read the rule for a key whose coordinate equals the node's. Insert and range must agree on it."
  samples:
    - edits:
        - file: KDTree.ts
          find: "at(key, axis) <= at(node.key, axis)"
          replace: "at(key, axis) < at(node.key, axis)"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "key[depth % k] <= node.key[depth % k]"
          replace: "key[depth % k] < node.key[depth % k]"
    - base: ts-generators
      edits:
        - file: KDNode.ts
          find: "point[axis] <= this.key[axis]"
          replace: "point[axis] < this.key[axis]"
    - base: js-esm-bounding-boxes
      edits:
        - file: KDTree.js
          find: "key[axis] <= node.key[axis]"
          replace: "key[axis] < node.key[axis]"
    - edits:
        - file: kdtree.py
          find: "if key[axis] <= node"
          replace: "if key[axis] < node"
        - file: kdtree.py
          find: "high[axis] > node"
          replace: "high[axis] >= node"

- id: tie-overwrites-subtree
  title: A tie on the axis replaces a whole side of the node
  hint: After a tie, the left side may already hold keys. What happens to them?
  samples:
    - edits:
        - file: KDTree.ts
          find: "const child = node[side];"
          replace: "const child = at(key, axis) === at(node.key, axis) ? undefined : node[side];"
  also:
    - base: js-sloppy-commonjs
      edits:
        - file: KDTree.js
          find: "if (cur[way] == null) {"
          replace: "if (cur[way] == null || key[level % this.k] == cur.key[level % this.k]) {"
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "insertHelper(node.left, key"
          replace: "insertHelper(key[depth % k] == node.key[depth % k] ? null : node.left, key"

- id: tie-taken-for-duplicate
  title: Two keys that share only one coordinate are wrongly treated as the same key
  hint: Two keys are the same only if they agree on every axis. What should happen when they agree on just one?
  samples:
    - edits:
        - file: KDTree.ts
          find: "!sameKey(key, node.key)"
          replace: "at(key, this.axisOf(node)) !== at(node.key, this.axisOf(node))"
    - edits:
        - file: KDTree.ts
          find: "const child = node[side];"
          replace: "if (at(key, axis) === at(node.key, axis)) return;\n      const child = node[side];"
    - edits:
        - file: KDTree.ts
          find: "one.every("
          replace: "one.some("
    - edits:
        - file: KDTree.ts
          find: "one.every((coordinate, axis) => coordinate === other[axis])"
          replace: "one[0] === other[0]"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "if (same == true)"
          replace: "if (key[depth % k] == node.key[depth % k])"
    - base: js-sloppy-commonjs
      edits:
        - file: KDTree.js
          find: "matches == this.k"
          replace: "matches > 0"

# The same key again

- id: repeated-key-gets-a-node
  title: A repeated key wrongly gets a second node
  hint: Inserting a key that is already there adds nothing. Each key arrives in a new array, so look at how you compare two of them.
  samples:
    - edits:
        - file: KDTree.ts
          find: "!sameKey(key, node.key)"
          replace: "key !== node.key"
  also:
    - base: java-sealed-records
      edits:
        - file: KDTree.java
          find: "Arrays.equals(key, b.key())"
          replace: "key.equals(b.key())"
    - base: js-sloppy-commonjs
      edits:
        - file: KDTree.js
          find: "matches == this.k"
          replace: "cur.key == key"

- id: repeated-key-changes-id
  title: A repeated key wrongly takes the new id
  hint: When a key comes again, one of id and value changes and the other stays.
  samples:
    - edits:
        - file: KDTree.ts
          find: "node.value = value;"
          replace: "node.value = value;\n    node.id = id;"
  also:
    - base: java-sealed-records
      edits:
        - file: KDTree.java
          find: "(b.key(), b.id(), value,"
          replace: "(b.key(), id, value,"
    - base: js-esm-bounding-boxes
      edits:
        - file: KDTree.js
          find: "{ value })"
          replace: "{ id, value })"

- id: repeated-key-keeps-value
  title: A repeated key wrongly keeps its old value
  hint: A key that comes again is not simply ignored. Which part of its entry should change?
  samples:
    - edits:
        - file: KDTree.ts
          find: "node.value = value;"
          replace: ""
  also:
    - base: java-explicit-stack-getters
      edits:
        - file: KDTree.java
          find: "at.setValue(value);"
          replace: ""
    - base: ts-generators
      edits:
        - file: KDNode.ts
          find: "this.value = value;"
          replace: ""

- id: repeated-key-adds-values
  title: A repeated key wrongly adds the two values together
  hint: "Adding values is the treasure game's job, not the tree's. The tree holds values of any type: what does the rule say about the new one?"
  samples:
    - edits:
        - file: KDTree.ts
          find: "node.value = value;"
          replace: "node.value += value;"
  also:
    - base: js-sloppy-commonjs
      edits:
        - file: KDTree.js
          find: "cur.value = value;"
          replace: "cur.value += value;"
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "node.value = value;"
          replace: "node.value = (V) (Object) ((Double) node.value + (Double) value);"

- id: zero-is-no-value
  title: A new value of 0 is ignored
  hint: "0 is a value like any other. Look for a condition that treats it as missing."
  samples:
    - edits:
        - file: KDTree.ts
          find: "node.value = value;"
          replace: "node.value = value || node.value;"
  also:
    - base: js-sloppy-commonjs
      edits:
        - file: KDTree.js
          find: "cur.value = value;"
          replace: "if (value) cur.value = value;"

# Listing the tree

- id: lists-left-node-right
  title: entries() wrongly lists a node between its two sides
  hint: That is the usual order for a search tree, but not the one asked for here. When should a node itself be listed?
  samples:
    - edits:
        - file: KDTree.ts
          find: "return listed;"
          replace: "const walk = (node) => (node ? [...walk(node.left), entryOf(node), ...walk(node.right)] : []);\n    return walk(this.root);"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "answer.add(new Entry<V>(node.key, node.id, node.value, depth));\n            entriesHelper(node.left, depth + 1, answer);"
          replace: "entriesHelper(node.left, depth + 1, answer);\n            answer.add(new Entry<V>(node.key, node.id, node.value, depth));"
    - base: js-sloppy-commonjs
      edits:
        - file: KDTree.js
          find: "[me].concat(listFrom(node.left, depth + 1), listFrom(node.right, depth + 1))"
          replace: "listFrom(node.left, depth + 1).concat([me], listFrom(node.right, depth + 1))"

- id: lists-node-last
  title: entries() wrongly lists a node after both of its sides
  hint: The root should be the first entry. When do you add a node to the list?
  samples:
    - edits:
        - file: KDTree.ts
          find: "return listed;"
          replace: "const walk = (node) => (node ? [...walk(node.left), ...walk(node.right), entryOf(node)] : []);\n    return walk(this.root);"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "answer.add(new Entry<V>(node.key, node.id, node.value, depth));\n            entriesHelper(node.left, depth + 1, answer);\n            entriesHelper(node.right, depth + 1, answer);"
          replace: "entriesHelper(node.left, depth + 1, answer);\n            entriesHelper(node.right, depth + 1, answer);\n            answer.add(new Entry<V>(node.key, node.id, node.value, depth));"

- id: lists-level-by-level
  title: entries() wrongly lists the tree level by level
  hint: "All of a node's left side comes before any of its right side. Which waiting node do you take next?"
  samples:
    - edits:
        - file: KDTree.ts
          find: "let node = toList.pop(); node; node = toList.pop()"
          replace: "let node = toList.shift(); node; node = toList.shift()"
        - file: KDTree.ts
          find: "if (node.right) toList.push(node.right);\n      if (node.left) toList.push(node.left);"
          replace: "if (node.left) toList.push(node.left);\n      if (node.right) toList.push(node.right);"
  also:
    - base: ts-default-export-loops
      edits:
        - file: KDTree.ts
          find: "todo.push(node.hi, node.lo)"
          replace: "todo.unshift(node.hi, node.lo)"

- id: depth-starts-at-one
  title: Every depth is one too large
  hint: What depth does the root have?
  samples:
    - edits:
        - file: KDTree.ts
          find: "depth: node.depth };"
          replace: "depth: node.depth + 1 };"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "entriesHelper(root, 0,"
          replace: "entriesHelper(root, 1,"
    - base: js-sloppy-commonjs
      edits:
        - file: KDTree.js
          find: "listFrom(this.root, 0)"
          replace: "listFrom(this.root, 1)"

- id: depth-stays-zero
  title: Every entry is wrongly given depth 0
  hint: A child is one level deeper than its parent. Does the depth that you report ever grow?
  samples:
    - edits:
        - file: KDTree.ts
          find: "depth: node.depth };"
          replace: "depth: 0 };"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "entriesHelper(node.left, depth + 1, answer);\n            entriesHelper(node.right, depth + 1, answer);"
          replace: "entriesHelper(node.left, depth, answer);\n            entriesHelper(node.right, depth, answer);"

- id: depth-is-the-axis
  title: "You report an entry's axis instead of its depth"
  hint: The axis starts again after k levels. The depth does not.
  samples:
    - edits:
        - file: KDTree.ts
          find: "depth: node.depth };"
          replace: "depth: node.depth % node.key.length };"
  also:
    - base: java-sealed-records
      edits:
        - file: KDTree.java
          find: "b.value(), depth));"
          replace: "b.value(), axis));"

# Searching a box

- id: edges-left-out
  title: range() misses keys on the edges of the box
  hint: Both ends of a range count. Look at the comparisons that decide whether a key is in the box.
  samples:
    - edits:
        - file: KDTree.ts
          find: "at(low, axis) <= coordinate && coordinate <= at(high, axis)"
          replace: "at(low, axis) < coordinate && coordinate < at(high, axis)"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "node.key[i] >= low[i] && node.key[i] <= high[i]"
          replace: "node.key[i] > low[i] && node.key[i] < high[i]"
    - base: js-sloppy-commonjs
      edits:
        - file: KDTree.js
          find: "node.key[i] < low[i] || node.key[i] > high[i]"
          replace: "node.key[i] <= low[i] || node.key[i] >= high[i]"
    - edits:
        - file: kdtree.py
          find: "least <= one <= most"
          replace: "least < one < most"

- id: high-edge-left-out
  title: range() misses keys on the high edge of the box
  hint: Unlike most ranges in programming, this one includes its upper end.
  samples:
    - edits:
        - file: KDTree.ts
          find: "coordinate <= at(high, axis)"
          replace: "coordinate < at(high, axis)"
  also:
    - base: java-parallel-arrays
      edits:
        - file: KDTree.java
          find: "coords[n * k + i] <= high[i]"
          replace: "coords[n * k + i] < high[i]"
    - base: js-esm-bounding-boxes
      edits:
        - file: Box.js
          find: "x && x <= this.high[axis]"
          replace: "x && x < this.high[axis]"

- id: low-edge-left-out
  title: range() misses keys on the low edge of the box
  hint: "Is a key whose coordinate equals low's in the box?"
  samples:
    - edits:
        - file: KDTree.ts
          find: "at(low, axis) <= coordinate"
          replace: "at(low, axis) < coordinate"
  also:
    - base: java-sealed-records
      edits:
        - file: KDTree.java
          find: "min[i] <= key[i]"
          replace: "min[i] < key[i]"
    - base: ts-generators
      edits:
        - file: KDNode.ts
          find: "low[axis] <= c &&"
          replace: "low[axis] < c &&"

- id: search-skips-ties
  title: The search wrongly skips the left side when the box begins exactly at the split
  hint: Where did insert put the keys that tie with a node? Could one of them lie on the edge of this box?
  samples:
    - edits:
        - file: KDTree.ts
          find: "node.left && at(low, axis) <= split"
          replace: "node.left && at(low, axis) < split"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "low[depth % k] <= node.key[depth % k]"
          replace: "low[depth % k] < node.key[depth % k]"
        - file: KDTree.java
          find: "high[depth % k] >= node.key[depth % k]"
          replace: "high[depth % k] > node.key[depth % k]"
    - base: ts-default-export-loops
      edits:
        - file: KDTree.ts
          find: "from[axis] <= key[axis]"
          replace: "from[axis] < key[axis]"

- id: searches-one-side
  title: The search enters only one side of a node, even when it needs both
  hint: A box can reach across a split. Which sides can hold its keys then?
  samples:
    - edits:
        - file: KDTree.ts
          find: "if (node.right && at(high, axis) > split"
          replace: "if (at(low, axis) > split && node.right && at(high, axis) > split"
    - edits:
        - file: KDTree.ts
          find: "if (node.right && at(high, axis) > split"
          replace: "else if (node.right && at(high, axis) > split"
    - edits:
        - file: KDTree.ts
          find: "if (node.left && at(low, axis) <= split"
          replace: "if (at(high, axis) < split && node.left && at(low, axis) <= split"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "}\n        if (high[depth % k] >= node.key[depth % k]"
          replace: "} else if (high[depth % k] >= node.key[depth % k]"
    - base: js-sloppy-commonjs
      edits:
        - file: KDTree.js
          find: "if (high[axis] >= node.key[axis]) "
          replace: "else if (high[axis] >= node.key[axis]) "

- id: search-keeps-one-axis
  title: The search wrongly compares the first axis at every level
  hint: range must use the same axis at a node as insert did. Does yours change as the search goes down?
  samples:
    - edits:
        - file: KDTree.ts
          find: "const axis = this.axisOf(node);\n      const split"
          replace: "const axis = 0;\n      const split"
  also:
    - base: java-parallel-arrays
      edits:
        - file: KDTree.java
          find: "next = axis + 1 == k ? 0 : axis + 1"
          replace: "next = axis"
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "rangeHelper(node.left, low, high, depth + 1"
          replace: "rangeHelper(node.left, low, high, depth"
        - file: KDTree.java
          find: "rangeHelper(node.right, low, high, depth + 1"
          replace: "rangeHelper(node.right, low, high, depth"

- id: search-mixes-up-corners
  title: The search wrongly skips a side that holds only part of the box
  hint: A side matters as soon as any part of the box reaches it. Which corner tells you that for the left, and which for the right?
  samples:
    - edits:
        - file: KDTree.ts
          find: "node.left && at(low, axis) <= split"
          replace: "node.left && at(high, axis) <= split"
        - file: KDTree.ts
          find: "node.right && at(high, axis) > split"
          replace: "node.right && at(low, axis) > split"
  also:
    - base: ts-generators
      edits:
        - file: KDNode.ts
          find: "this.sideOf(low) === Side.Left"
          replace: "this.sideOf(high) === Side.Left"
        - file: KDNode.ts
          find: "this.sideOf(high) === Side.Right"
          replace: "this.sideOf(low) === Side.Right"

- id: search-goes-the-wrong-way
  title: The search finds nothing below the root
  hint: Which side of a node holds the smaller coordinates? range must look where insert put them.
  samples:
    - edits:
        - file: KDTree.ts
          find: "node.left && at(low, axis) <= split"
          replace: "node.left && at(high, axis) > split"
        - file: KDTree.ts
          find: "node.right && at(high, axis) > split"
          replace: "node.right && at(low, axis) <= split"
    - edits:
        - file: KDTree.ts
          find: "node.left && at(low, axis) <= split"
          replace: "node.left && at(low, axis) >= split"
        - file: KDTree.ts
          find: "node.right && at(high, axis) > split"
          replace: "node.right && at(high, axis) <= split"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "low[depth % k] <= node.key[depth % k]"
          replace: "low[depth % k] >= node.key[depth % k]"
        - file: KDTree.java
          find: "high[depth % k] >= node.key[depth % k]"
          replace: "high[depth % k] <= node.key[depth % k]"
    - base: ts-default-export-loops
      edits:
        - file: KDTree.ts
          find: "todo.push(node.lo)\n            if (to[axis] > key[axis]) todo.push(node.hi)"
          replace: "todo.push(node.hi)\n            if (to[axis] > key[axis]) todo.push(node.lo)"

- id: search-stops-at-a-match
  title: The search wrongly stops at a key that is in the box
  hint: Finding one key says nothing about the keys below it.
  samples:
    - edits:
        - file: KDTree.ts
          find: "found.push(entryOf(node));"
          replace: "{\n        found.push(entryOf(node));\n        continue;\n      }"
  also:
    - base: java-explicit-stack-getters
      edits:
        - file: KDTree.java
          find: "matches.add(at.toEntry());"
          replace: "{ matches.add(at.toEntry()); continue; }"

- id: box-tested-on-one-axis
  title: "range() checks a key against the box on only the node's own axis"
  hint: "A node's axis tells you where to search next. How many axes decide whether its key is in the box?"
  samples:
    - edits:
        - file: KDTree.ts
          find: "inBox(node.key, low, high))"
          replace: "at(low, this.axisOf(node)) <= at(node.key, this.axisOf(node)) && at(node.key, this.axisOf(node)) <= at(high, this.axisOf(node)))"
  also:
    - base: ts-default-export-loops
      edits:
        - file: KDTree.ts
          find: "if (inside(key, from, to))"
          replace: "if (from[axis] <= key[axis] && key[axis] <= to[axis])"

- id: box-tested-on-any-axis
  title: range() wrongly returns a key that fits the box on only one axis
  hint: A key is in the box only if it lies between low and high on every axis.
  samples:
    - edits:
        - file: KDTree.ts
          find: "return key.every("
          replace: "return key.some("
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "count == k"
          replace: "count > 0"
    - base: java-sealed-records
      edits:
        - file: KDTree.java
          find: ".allMatch("
          replace: ".anyMatch("

- id: last-axis-decides
  title: range() wrongly returns a key that fits the box on only the last of two axes
  hint: A key that fails on any axis is outside. Is the first axis tested at all, and can a later test undo it?
  samples:
    - edits:
        - file: KDTree.ts
          find: "return key.every((coordinate, axis) => at(low, axis)"
          replace: "return key.every((coordinate, axis) => axis < key.length - 1 || at(low, axis)"

- id: box-turns-no-key-away
  title: range() returns every key that it visits, even those outside the box
  hint: Try your test of a key against the box by hand, on a key that is far outside. Can that test ever fail?
  samples:
    - edits:
        - file: KDTree.ts
          find: "at(low, axis) <= coordinate && coordinate"
          replace: "at(low, axis) <= coordinate || coordinate"

- id: search-takes-entries-away
  title: range() misses a key that an earlier search has found
  hint: "Removing treasure is the treasure game's job, not the tree's. A search must not change the tree."
  samples:
    - edits:
        - file: KDTree.ts
          find: "if (inBox(node.key, low, high)) found.push(entryOf(node));"
          replace: "if (inBox(node.key, low, high) && !node.taken) {\n        node.taken = true;\n        found.push(entryOf(node));\n      }"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "V value;"
          replace: "V value;\n        boolean taken;"
        - file: KDTree.java
          find: "if (count == k) {"
          replace: "if (count == k && !node.taken) {\n            node.taken = true;"

# The lists that are returned

- id: range-results-pile-up
  title: range() still holds the results of earlier calls
  hint: Each search starts from nothing. Where is your list of results made, and how long does it live?
  samples:
    - edits:
        - file: KDTree.ts
          find: "private root: TreeNode<V> | undefined;"
          replace: "private root: TreeNode<V> | undefined;\n  private found: Entry<V>[] = [];"
        - file: KDTree.ts
          find: "const found: Entry<V>[] = [];"
          replace: "const found = this.found;"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "private int k;"
          replace: "private int k;\n    private List<Entry<V>> results = new ArrayList<>();"
        - file: KDTree.java
          find: "List<Entry<V>> answer = new ArrayList<Entry<V>>();\n        rangeHelper"
          replace: "List<Entry<V>> answer = results;\n        rangeHelper"
    - base: js-sloppy-commonjs
      edits:
        - file: KDTree.js
          find: "result = [];"
          replace: "result = globalThis.result || [];"

- id: entries-pile-up
  title: entries() still holds the results of earlier calls
  hint: Calling entries() twice should give the same list twice. Where is that list made?
  samples:
    - edits:
        - file: KDTree.ts
          find: "private root: TreeNode<V> | undefined;"
          replace: "private root: TreeNode<V> | undefined;\n  private listed: Entry<V>[] = [];"
        - file: KDTree.ts
          find: "const listed: Entry<V>[] = [];"
          replace: "const listed = this.listed;"
  also:
    - base: java-explicit-stack-getters
      edits:
        - file: KDTree.java
          find: "private KDNode<V> m_root;"
          replace: "private KDNode<V> m_root;\n    private List<Entry<V>> all = new LinkedList<>();"
        - file: KDTree.java
          find: "        List<Entry<V>> all = new LinkedList<>();\n        Deque"
          replace: "        Deque"

- id: key-returned-twice
  title: range() returns a key more than once
  hint: Each entry belongs in the answer once. On how many paths through your code can one node be added?
  samples:
    - edits:
        - file: KDTree.ts
          find: "found.push(entryOf(node));"
          replace: "found.push(entryOf(node), entryOf(node));"
    - edits:
        - file: KDTree.ts
          find: "found.push(entryOf(node));"
          replace: "found.push(...node.key.map(() => entryOf(node)));"
    - edits:
        - file: KDTree.ts
          find: "return found;"
          replace: "if (this.root && inBox(this.root.key, low, high)) found.push(entryOf(this.root));\n    return found;"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "if (count == k) {"
          replace: "for (int i = 0; count == k && i < k; i++) {"

- id: null-for-nothing
  title: A method wrongly returns null when there is nothing to report
  hint: An answer with no entries is still a list.
  samples:
    - edits:
        - file: KDTree.ts
          find: "return found;"
          replace: "return found.length > 0 ? found : null;"
    - edits:
        - file: KDTree.ts
          find: "const toSearch ="
          replace: "if (!this.root) return null;\n    const toSearch ="
    - edits:
        - file: KDTree.ts
          find: "const toList ="
          replace: "if (!this.root) return null;\n    const toList ="
  also:
    - base: java-explicit-stack-getters
      edits:
        - file: KDTree.java
          find: "return matches;"
          replace: "return matches.isEmpty() ? null : matches;"
    - base: js-sloppy-commonjs
      edits:
        - file: KDTree.js
          find: "var k = this.k;"
          replace: "if (this.root == null) return;\n  var k = this.k;"

- id: empty-tree-crashes
  title: An empty tree makes a method crash
  hint: range() and entries() may be called before anything is inserted. What is the root then?
  samples:
    - edits:
        - file: KDTree.ts
          find: "const toSearch = this.root ? [this.root] : [];"
          replace: "const toSearch = this.root.key ? [this.root] : [];"
    - edits:
        - file: KDTree.ts
          find: "const toList = this.root ? [this.root] : [];"
          replace: "const toList = this.root.key ? [this.root] : [];"
  also:
    - base: java-explicit-stack-getters
      edits:
        - file: KDTree.java
          find: "if (getRoot() != null)\n            queue"
          replace: "queue"
    - base: ts-generators
      edits:
        - file: KDTree.ts
          find: "this.root?.within"
          replace: "this.root.within"
        - file: KDTree.ts
          find: "this.root?.preorder"
          replace: "this.root.preorder"

- id: values-must-be-numbers
  title: A value that is not a number is lost, or makes insert crash
  hint: The tree stores values of any type, and never needs to look inside one. Where do you convert or cast a value?
  samples:
    - edits:
        - file: KDTree.ts
          find: "value: node.value,"
          replace: "value: Number(node.value),"
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "newNode.value = value;"
          replace: "newNode.value = (V) (Double) value;"
  also:
    - base: js-sloppy-commonjs
      edits:
        - file: KDTree.js
          find: "id: id, value: value,"
          replace: "id: id, value: parseFloat(value),"
    - base: java-parallel-arrays
      edits:
        - file: KDTree.java
          find: "new Object[4]"
          replace: "new Double[4]"

- id: same-id-same-entry
  title: Two keys with the same id are wrongly treated as one entry
  hint: An id is only a label. What makes two entries the same?
  samples:
    - edits:
        - file: KDTree.ts
          find: "!sameKey(key, node.key)"
          replace: "!sameKey(key, node.key) && id !== node.id"
  also:
    - base: java-sealed-records
      edits:
        - file: KDTree.java
          find: "Arrays.equals(key, b.key())"
          replace: "Arrays.equals(key, b.key()) || id.equals(b.id())"

# Any k, and more than one tree

- id: only-two-axes-split
  title: The tree splits on only two axes, even when k is larger
  hint: With k = 3, which axis does a node at depth 2 compare?
  samples:
    - edits:
        - file: KDTree.ts
          find: "return node.depth % this.k;"
          replace: "return node.depth % 2;"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "key[depth % k] <= node.key[depth % k]"
          replace: "key[depth % 2] <= node.key[depth % 2]"
        - file: KDTree.java
          find: "low[depth % k] <= node.key[depth % k]"
          replace: "low[depth % 2] <= node.key[depth % 2]"
        - file: KDTree.java
          find: "high[depth % k] >= node.key[depth % k]"
          replace: "high[depth % 2] >= node.key[depth % 2]"
    - base: ts-default-export-loops
      edits:
        - file: KDTree.ts
          find: "const axis = depth % this.k\n            side"
          replace: "const axis = depth % 2\n            side"
        - file: KDTree.ts
          find: "const axis = depth % this.k\n            if"
          replace: "const axis = depth % 2\n            if"

- id: only-two-axes-tested
  title: Only the first two coordinates are tested against the box
  hint: A key has k coordinates, and each of them can put it outside the box.
  samples:
    - edits:
        - file: KDTree.ts
          find: "return key.every("
          replace: "return key.slice(0, 2).every("
  also:
    - base: java-parallel-arrays
      edits:
        - file: KDTree.java
          find: "while (i < k &&"
          replace: "while (i < 2 &&"
        - file: KDTree.java
          find: "if (i == k)"
          replace: "if (i == 2)"
    - base: js-sloppy-commonjs
      edits:
        - file: KDTree.js
          find: "for (i = 0; i < k; i++)"
          replace: "for (i = 0; i < 2; i++)"

- id: only-two-axes-compared
  title: Keys that agree on only their first two coordinates are wrongly treated as the same key
  hint: How many coordinates must be equal for two keys to be the same?
  samples:
    - edits:
        - file: KDTree.ts
          find: "return one.every("
          replace: "return one.slice(0, 2).every("
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "if (same == true)"
          replace: "if (key[0] == node.key[0] && key[1] == node.key[1])"

- id: trees-share-a-root
  title: All your trees wrongly share one root
  hint: Each KDTree has keys of its own. Does your root belong to the object, or to the class or file?
  samples:
    - edits:
        - file: KDTree.ts
          find: "private root: TreeNode<V> | undefined;"
          replace: "private get root() {\n    return sharedRoot;\n  }\n  private set root(node) {\n    sharedRoot = node;\n  }"
        - file: KDTree.ts
          find: "interface TreeNode"
          replace: "let sharedRoot;\n\ninterface TreeNode"
    - edits:
        - file: KDTree.ts
          find: "private root: TreeNode<V> | undefined;"
          replace: "private get root() {\n    return sharedRoot;\n  }\n  private set root(node) {\n    sharedRoot = node;\n  }"
        - file: KDTree.ts
          find: "interface TreeNode"
          replace: "let sharedRoot;\n\ninterface TreeNode"
        - file: KDTree.ts
          find: "k: number) {}"
          replace: "k: number) {\n    sharedRoot = undefined;\n  }"
  also:
    - base: java-explicit-stack-getters
      edits:
        - file: KDTree.java
          find: "private KDNode<V> m_root;"
          replace: "private static KDNode m_root;"

- id: trees-share-k
  title: All your trees wrongly share one k
  hint: Making a second tree should not change the first. Where do you keep k?
  samples:
    - edits:
        - file: KDTree.ts
          find: "constructor(private readonly k: number) {}"
          replace: "static k: number;\n\n  constructor(k: number) {\n    KDTree.k = k;\n  }"
        - file: KDTree.ts
          find: "return node.depth % this.k;"
          replace: "return node.depth % KDTree.k;"
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "private int k;"
          replace: "private static int k;"

# Efficiency

- id: search-never-skips
  title: "The search is too slow: it visits the whole tree"
  hint: "Its answers can be right and still too slow. Comparing the box with a node's split can rule out a whole side."
  samples:
    - edits:
        - file: KDTree.ts
          find: "node.left && at(low, axis) <= split"
          replace: "node.left"
        - file: KDTree.ts
          find: "node.right && at(high, axis) > split"
          replace: "node.right"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "low[depth % k] <= node.key[depth % k]"
          replace: "true"
        - file: KDTree.java
          find: "high[depth % k] >= node.key[depth % k]"
          replace: "true"
    - base: js-esm-bounding-boxes
      edits:
        - file: KDTree.js
          find: "bounds.touches(wanted)"
          replace: "true"
    - base: java-parallel-arrays
      edits:
        - file: KDTree.java
          find: " && split < high[axis]"
          replace: ""
        - file: KDTree.java
          find: " && split >= low[axis]"
          replace: ""
    - edits:
        - file: kdtree.py
          find: " and high[axis] > node.key[axis]"
          replace: ""
        - file: kdtree.py
          find: " and low[axis] <= node.key[axis]"
          replace: ""

- id: search-never-skips-left
  title: "The search is too slow: it always enters the left side"
  hint: You skip the right side when it cannot matter. When can the left side hold no key of the box?
  samples:
    - edits:
        - file: KDTree.ts
          find: "node.left && at(low, axis) <= split"
          replace: "node.left"
  also:
    - base: js-sloppy-commonjs
      edits:
        - file: KDTree.js
          find: "if (low[axis] <= node.key[axis]) "
          replace: ""
    - base: java-parallel-arrays
      edits:
        - file: KDTree.java
          find: " && split >= low[axis]"
          replace: ""

- id: search-never-skips-right
  title: "The search is too slow: it always enters the right side"
  hint: You skip the left side when it cannot matter. When can the right side hold no key of the box?
  samples:
    - edits:
        - file: KDTree.ts
          find: "node.right && at(high, axis) > split"
          replace: "node.right"
  also:
    - base: ts-generators
      edits:
        - file: KDNode.ts
          find: " && this.sideOf(high) === Side.Right"
          replace: ""
    - base: java-parallel-arrays
      edits:
        - file: KDTree.java
          find: " && split < high[axis]"
          replace: ""

- id: search-skips-on-one-axis
  title: "The search is too slow: it skips sides on one axis only"
  hint: A node can rule out a side whichever axis it splits on. Follow your search through the root and through a child.
  samples:
    - edits:
        - { file: KDTree.ts, find: "at(low, axis) <= split", replace: "(axis === 1 || at(low, axis) <= split)" }
        - { file: KDTree.ts, find: "at(high, axis) > split", replace: "(axis === 1 || at(high, axis) > split)" }
    - edits:
        - { file: KDTree.ts, find: "at(low, axis) <= split", replace: "(axis === 0 || at(low, axis) <= split)" }
        - { file: KDTree.ts, find: "at(high, axis) > split", replace: "(axis === 0 || at(high, axis) > split)" }
  also:
    - base: java-parallel-arrays
      edits:
        - { file: KDTree.java, find: "split < high[axis]", replace: "(axis != 0 || split < high[axis])" }
        - { file: KDTree.java, find: "split >= low[axis]", replace: "(axis != 0 || split >= low[axis])" }
    - base: java-parallel-arrays
      edits:
        - { file: KDTree.java, find: "split < high[axis]", replace: "(axis != 1 || split < high[axis])" }
        - { file: KDTree.java, find: "split >= low[axis]", replace: "(axis != 1 || split >= low[axis])" }
    - base: js-sloppy-commonjs
      edits:
        - { file: KDTree.js, find: "if (low[axis] <=", replace: "if (axis != 0 || low[axis] <=" }
        - { file: KDTree.js, find: "if (high[axis] >", replace: "if (axis != 0 || high[axis] >" }

- id: insert-visits-everything
  title: insert() does far more work than one path down the tree
  hint: If a key is already in the tree, where must it be? You pass that place on the way down anyway.
  samples:
    - edits:
        - file: KDTree.ts
          find: "let node = this.root;"
          replace: "let node = this.root;\n    this.entries().some((entry) => sameKey(entry.key, key));"
  also:
    - base: java-plain-recursion
      edits:
        - file: KDTree.java
          find: "root = insertHelper(root"
          replace: "entries();\n        root = insertHelper(root"
