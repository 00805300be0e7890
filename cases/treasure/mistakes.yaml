# Building the tree

- id: root-splits-on-y
  title: The root of your tree wrongly splits on y
  hint: Look at which items are below the root's left child in the example. Which coordinate sent them there?
  samples:
    - edits:
        - { file: kd-tree.ts, find: "node.depth % this.k", replace: "(node.depth + 1) % this.k" }
  also:
    - base: java-one-file-printf
      edits:
        - { file: proj4/Proj4.java, find: "this(k, 0);", replace: "this(k, 1);" }
    - base: js-esm-promises
      edits:
        - { file: tree.js, find: "depth % k;", replace: "(depth + 1) % k;" }

- id: always-splits-on-x
  title: Every level of your tree wrongly splits on x
  hint: A KD-tree compares another coordinate at each level. What decides the axis at a node?
  samples:
    - edits:
        - { file: kd-tree.ts, find: "node.depth % this.k", replace: "0" }
  also:
    - base: java-one-file-printf
      edits:
        - { file: proj4/Proj4.java, find: "this.axis = axis % k;", replace: "this.axis = axis % 1;" }

- id: ties-go-right
  title: An item that ties with a node on its axis wrongly goes right
  hint: In the example, the items at 100,200 and 100,100 have the same x. On which side does the second one end up?
  samples:
    - edits:
        - { file: kd-tree.ts, find: "along(key, axis) <= along(node.key", replace: "along(key, axis) < along(node.key" }
        - { file: kd-tree.ts, find: "along(high, axis) > split", replace: "along(high, axis) >= split" }
  also:
    - base: java-scanner-beginner
      edits:
        - { file: proj4/KDTree.java, find: "newNode.key[level] <= t", replace: "newNode.key[level] < t" }
    - base: js-sloppy-process-exit
      edits:
        - { file: kdtree.js, find: "key[axis] <= holder", replace: "key[axis] < holder" }

- id: ties-go-right-but-are-sought-left
  title: Your insert sends a tie to the right, but your search looks for it on the left
  hint: Decide from the example where a tie on the axis belongs. The insert and the search must agree on it.
  samples:
    - edits:
        - { file: kd-tree.ts, find: "along(key, axis) <= along(node.key", replace: "along(key, axis) < along(node.key" }
  also:
    - base: java-buffered-explicit-stack
      edits:
        - {
            file: proj4/SpatialIndex.java,
            find: "point[axis] > cell.point[axis]",
            replace: "point[axis] >= cell.point[axis]",
          }

- id: tie-taken-for-duplicate
  title: An item that ties with a node on one axis never enters your tree
  hint: Two items are on the same spot only when all their coordinates agree. Where does a tie on one axis go?
  samples:
    - edits:
        - file: kd-tree.ts
          find: "const child = node[side];"
          replace: "if (along(key, axis) === along(node.key, axis)) return; const child = node[side];"
    - edits:
        - file: kd-tree.ts
          find: "while (!isWithin(node.key, key, key)) {"
          replace: "while (along(key, this.axisOf(node)) !== along(node.key, this.axisOf(node))) {"
  also:
    - base: java-scanner-beginner
      edits:
        - { file: proj4/KDTree.java, find: "newNode.key[level] <= t", replace: "newNode.key[level] < t" }
        - { file: proj4/KDTree.java, find: "} else {", replace: "} else if (newNode.key[level] > t.key[level]) {" }
    - base: java-records-streams
      edits:
        - {
            file: proj4/KdTree.java,
            find: "Arrays.equals(held.key(), added.key())",
            replace: "held.key()[depth % k] == added.key()[depth % k]",
          }

- id: tie-overwrites-subtree
  title: An item that ties with a node on its axis replaces a whole branch
  hint: After a tie, the new item still has to travel down to an empty place. What was in that branch before?
  samples:
    - edits:
        - {
            file: kd-tree.ts,
            find: "if (!child) {",
            replace: "if (!child || along(key, axis) === along(node.key, axis)) {",
          }
  also:
    - base: java-scanner-beginner
      edits:
        - file: proj4/KDTree.java
          find: "if (newNode.key[level] <= t.key[level]) {"
          replace: "if (newNode.key[level] == t.key[level]) { t.left = newNode; } else if (newNode.key[level] < t.key[level]) {"

- id: shared-spot-keeps-last-value
  title: A second item on a spot wrongly replaces the value of the first
  hint: The example's file has two lines for 10,50. Compare their values with the one in its tree.
  samples:
    - edits:
        - { file: hunt.ts, find: "held + added", replace: "added" }
    - edits:
        - {
            file: kd-tree.ts,
            find: "node.value = combine(node.value, value);",
            replace: "Object.assign(node, { id, value });",
          }
  also:
    - base: java-scanner-beginner
      edits:
        - { file: proj4/Proj4.java, find: "alreadyThere.value + value", replace: "value" }
    - base: js-sloppy-process-exit
      edits:
        - { file: proj4.js, find: "node.value += +parts[3]", replace: "node.value = +parts[3]" }

- id: shared-spot-keeps-first-value
  title: A second item on a spot is wrongly thrown away
  hint: The example's file has two lines for 10,50. Compare their values with the one in its tree.
  samples:
    - edits:
        - { file: hunt.ts, find: "held + added", replace: "held" }
  also:
    - base: java-records-streams
      edits:
        - { file: proj4/Proj4.java, find: "Double::sum", replace: "(first, second) -> first" }

- id: shared-spot-takes-last-type
  title: Two items on one spot wrongly take the type of the second
  hint: Which of the two types at 10,50 does the example's tree show?
  samples:
    - edits:
        - file: kd-tree.ts
          find: "node.value = combine(node.value, value);"
          replace: "Object.assign(node, { id, value: combine(node.value, value) });"
  also:
    - base: java-records-streams
      edits:
        - { file: proj4/KdTree.java, find: "held.id()", replace: "added.id()" }

- id: shared-spot-makes-two-nodes
  title: Two items on one spot wrongly become two nodes
  hint: The example's file has 14 lines, and its tree has 13. Which two became one, and how?
  samples:
    - edits:
        - { file: kd-tree.ts, find: "while (!isWithin(node.key, key, key)) {", replace: "while (node) {" }
  also:
    - base: java-scanner-beginner
      edits:
        - { file: proj4/Proj4.java, find: "tree.find(key);", replace: "null;" }

# Printing the tree

- id: prints-tree-in-order
  title: "Your tree is printed in the wrong order: left, node, right"
  hint: Which item is on the first line of the example's tree, and where is that item in the tree?
  samples:
    - edits:
        - file: kd-tree.ts
          find: "return visited;"
          replace: |
            const below = (node?: Node<V>): Node<V>[] => (node ? [...below(node.left), node, ...below(node.right)] : []);
            return below(this.root);
  also:
    - base: js-esm-promises
      edits:
        - file: tree.js
          find: "callback(node.item, node.depth);\n    this.visit(callback, node.left);"
          replace: "this.visit(callback, node.left);\n    callback(node.item, node.depth);"

- id: prints-right-branch-first
  title: Your tree wrongly has its right branches before its left ones
  hint: Which of the root's two children does the example print first? Check the insert as well as the printing.
  samples:
    - edits:
        - file: kd-tree.ts
          find: "if (node.right) waiting.push(node.right);\n      if (node.left) waiting.push(node.left);"
          replace: "if (node.left) waiting.push(node.left);\n      if (node.right) waiting.push(node.right);"
  also:
    - base: java-buffered-explicit-stack
      edits:
        - file: proj4/SpatialIndex.java
          find: "pending.pushUnlessNull(cell.above);\n            pending.pushUnlessNull(cell.below);"
          replace: "pending.pushUnlessNull(cell.below);\n            pending.pushUnlessNull(cell.above);"

- id: wrong-tree-indent
  title: The levels of your tree are not indented as in the example
  hint: Count the spaces in front of the root, of its children and of its grandchildren.
  samples:
    - edits:
        - { file: history.ts, find: '"  ".repeat(item.depth)', replace: '""' }
    - edits:
        - { file: history.ts, find: '"  ".repeat(item.depth)', replace: '" ".repeat(item.depth)' }
    - edits:
        - { file: history.ts, find: '"  ".repeat(item.depth)', replace: '"   ".repeat(item.depth)' }
    - edits:
        - { file: history.ts, find: '"  ".repeat(item.depth)', replace: '"    ".repeat(item.depth)' }
    - edits:
        - { file: history.ts, find: '"  ".repeat(item.depth)', replace: '"\t".repeat(item.depth)' }
    - edits:
        - { file: history.ts, find: '"  ".repeat(item.depth)', replace: '"  ".repeat(item.depth + 1)' }
  also:
    - base: java-one-file-printf
      edits:
        - { file: proj4/Proj4.java, find: 'pad + "  "', replace: 'pad + "\t"' }

# Searching

- id: box-leaves-out-edges
  title: Your search misses items on the edge of the box
  hint: In the example, the player at 70,70 finds the treasure at 75,75. How far away is it?
  samples:
    - edits:
        - file: kd-tree.ts
          find: "if (isWithin(node.key, low, high))"
          replace: "if (node.key.every((c, axis) => along(low, axis) < c && c < along(high, axis)))"
  also:
    - base: java-records-streams
      edits:
        - {
            file: proj4/KdTree.java,
            find: "key[i] < low[i] || key[i] > high[i]",
            replace: "key[i] <= low[i] || key[i] >= high[i]",
          }
    - base: js-esm-promises
      edits:
        - { file: tree.js, find: "c >= low[i] && c <= high[i]", replace: "c > low[i] && c < high[i]" }
    - edits:
        - file: kdtree.py
          find: "least <= one <= most"
          replace: "least < one < most"

- id: box-leaves-out-upper-edges
  title: Your search misses items on the box's upper edges
  hint: The box includes both its corners. Look at the treasure that the example's player finds from 70,70.
  samples:
    - edits:
        - file: kd-tree.ts
          find: "if (isWithin(node.key, low, high))"
          replace: "if (node.key.every((c, axis) => along(low, axis) <= c && c < along(high, axis)))"
  also:
    - base: java-one-file-printf
      edits:
        - { file: proj4/Proj4.java, find: "key[d] > hi[d]", replace: "key[d] >= hi[d]" }

- id: box-leaves-out-lower-edges
  title: Your search misses items on the box's lower edges
  hint: The box includes both its corners. Is an item exactly 5 to the left of the player in range?
  samples:
    - edits:
        - file: kd-tree.ts
          find: "if (isWithin(node.key, low, high))"
          replace: "if (node.key.every((c, axis) => along(low, axis) < c && c <= along(high, axis)))"

- id: box-twice-as-wide
  title: "Your box is too large: it reaches 10 each way"
  hint: The box has a side of 10 and the player stands in its middle. How far is it to an edge?
  samples:
    - edits:
        - { file: hunt.ts, find: "REACH = 5", replace: "REACH = 10" }
  also:
    - base: java-buffered-explicit-stack
      edits:
        - { file: proj4/Proj4.java, find: "REACH = 5", replace: "REACH = 10" }

- id: vicinity-is-a-circle
  title: You search a circle around the player instead of a box
  hint: The box is a square. An item in one of its corners is more than 5 away in a straight line.
  samples:
    - edits:
        - file: hunt.ts
          find: "!this.collected.has(item))"
          replace: "!this.collected.has(item) && Math.hypot(item.key[0] - x, item.key[1] - y) <= REACH)"
  also:
    - base: java-scanner-beginner
      edits:
        - file: proj4/Proj4.java
          find: "playerValue = playerValue + item.value;"
          replace: "if (Math.hypot(item.key[0] - x, item.key[1] - y) > 5) continue; playerValue += item.value;"

- id: prunes-ties-on-the-edge
  title: Your search wrongly skips the left branch when a node lies exactly on the box's lower edge
  hint: Items that tie with a node are in its left branch. Could one of them be on the edge of the box too?
  samples:
    - edits:
        - { file: kd-tree.ts, find: "along(low, axis) <= split", replace: "along(low, axis) < split" }
  also:
    - base: java-records-streams
      edits:
        - { file: proj4/KdTree.java, find: "low[axis] <= split", replace: "low[axis] < split" }
    - base: js-sloppy-process-exit
      edits:
        - { file: kdtree.js, find: "n.key[axis] >= low[axis]", replace: "n.key[axis] > low[axis]" }

- id: searches-one-branch-only
  title: Your search enters only one branch of a node, even when it needs both
  hint: When a node's splitting line runs through the box, on which of its sides can the items be?
  samples:
    - edits:
        - { file: kd-tree.ts, find: "along(high, axis) > split", replace: "along(low, axis) > split" }
    - edits:
        - { file: kd-tree.ts, find: "along(low, axis) <= split", replace: "along(high, axis) <= split" }
  also:
    - base: java-records-streams
      edits:
        - { file: proj4/KdTree.java, find: "if (split < high[axis])", replace: "else if (split < high[axis])" }

- id: stops-below-a-find
  title: Your search does not look below a node that is in the box
  hint: A box may hold many items. If a node is in the box, its children may be in the box too.
  samples:
    - edits:
        - { file: kd-tree.ts, find: "found.push(node);", replace: "{ found.push(node); continue; }" }
  also:
    - base: java-scanner-beginner
      edits:
        - { file: proj4/KDTree.java, find: "list.add(t);", replace: "list.add(t); return;" }

- id: results-pile-up
  title: The items of earlier searches come back in later ones
  hint: Each search needs a result of its own. When is your list of found items made, and when is it emptied?
  samples:
    - edits:
        - {
            file: kd-tree.ts,
            find: "const found: Entry<V>[] = [];",
            replace: "const found: Entry<V>[] = (this.found ??= []);",
          }
  also:
    - base: js-sloppy-process-exit
      edits:
        - { file: kdtree.js, find: "var list = [];", replace: "var list = (tree.list = tree.list || []);" }
        - { file: proj4.js, find: "[x + 5, y + 5]);", replace: "[x + 5, y + 5]).slice();" }

- id: finds-items-twice
  title: Your search returns each item twice
  hint: Follow one node through your search. In how many places can it be added to the result?
  samples:
    - edits:
        - { file: kd-tree.ts, find: "found.push(node);", replace: "found.push(node, node);" }
    - edits:
        - {
            file: kd-tree.ts,
            find: "found.push(node);",
            replace: "found.push(...(node.value < 0 ? [node, node] : [node]));",
          }
  also:
    - base: java-one-file-printf
      edits:
        - { file: proj4/Proj4.java, find: "hits.add(this);", replace: "hits.add(this); hits.add(this);" }

- id: crashes-when-nothing-is-in-range
  title: Your program crashes at a position with nothing in range
  hint: Finding nothing is an ordinary result. What does your search return then, and what does its caller do with it?
  samples:
    - edits:
        - { file: kd-tree.ts, find: "return found;", replace: "return found.length > 0 ? found : null;" }
  also:
    - base: java-one-file-printf
      edits:
        - { file: proj4/Proj4.java, find: "return hits;", replace: "return hits.isEmpty() ? null : hits;" }

- id: search-visits-too-much
  title: Your search looks at far more of the tree than it needs to
  hint: At each node, ask whether the box reaches the left of the split and whether it reaches the right. Skip a side that it does not, on either axis.
  samples:
    - edits:
        - { file: kd-tree.ts, find: " && along(high, axis) > split", replace: "" }
        - { file: kd-tree.ts, find: " && along(low, axis) <= split", replace: "" }
    - edits:
        - { file: kd-tree.ts, find: "along(high, axis) > split", replace: "(axis === 1 || along(high, axis) > split)" }
        - { file: kd-tree.ts, find: "along(low, axis) <= split", replace: "(axis === 1 || along(low, axis) <= split)" }
    - edits:
        - { file: kd-tree.ts, find: "along(high, axis) > split", replace: "(axis === 0 || along(high, axis) > split)" }
        - { file: kd-tree.ts, find: "along(low, axis) <= split", replace: "(axis === 0 || along(low, axis) <= split)" }
  also:
    - base: java-records-streams
      edits:
        - { file: proj4/KdTree.java, find: "if (low[axis] <= split)", replace: "if (axis == 1 || low[axis] <= split)" }
        - { file: proj4/KdTree.java, find: "if (split < high[axis])", replace: "if (axis == 1 || split < high[axis])" }
    - base: js-esm-promises
      edits:
        - { file: tree.js, find: "if (low[node.axis]", replace: "if (node.axis === 0 || low[node.axis]" }
        - { file: tree.js, find: "if (high[node.axis]", replace: "if (node.axis === 0 || high[node.axis]" }
    - edits:
        - { file: kd-tree.ts, find: " && along(high, axis) > split", replace: "" }
    - base: java-records-streams
      edits:
        - { file: proj4/KdTree.java, find: "if (low[axis] <= split) ", replace: "" }
    - base: js-esm-promises
      edits:
        - { file: tree.js, find: "if (high[node.axis] > node.split) ", replace: "" }
    - base: ts-game-class-one-write
      edits:
        - file: Game.ts
          find: "this.tree.between([x - v, y - v], [x + v, y + v])"
          replace: "this.tree.all().filter(n => !n.outside([x - v, y - v], [x + v, y + v]))"

# The game

- id: treasure-taken-again
  title: Treasure is wrongly picked up again at every visit
  hint: The example's player is in range of 75,75 three times. How often does that treasure count?
  samples:
    - edits:
        - { file: hunt.ts, find: "if (!isHazard(item)) this.collected.add(item);", replace: "" }
  also:
    - base: java-buffered-explicit-stack
      edits:
        - { file: proj4/Proj4.java, find: "cache.setCollected(true);", replace: "" }
    - base: js-sloppy-process-exit
      edits:
        - { file: proj4.js, find: "taken[item.key] = true;", replace: "" }

- id: taken-treasure-still-listed
  title: Treasure that was taken is listed again, with a value of zero
  hint: What does the example print for 75,75 once its treasure is gone?
  samples:
    - edits:
        - { file: hunt.ts, find: "this.collected.add(item);", replace: "item.value = 0;" }
        - {
            file: hunt.ts,
            find: "for (const item of found) {",
            replace: "const listed = found.map((item) => ({ ...item })); for (const item of found) {",
          }
        - { file: hunt.ts, find: "high, found };", replace: "high, found: listed };" }
  also:
    - base: java-scanner-beginner
      edits:
        - { file: proj4/Proj4.java, find: "} else if (item.value > 0) {", replace: "} else {" }

- id: hazard-fires-once
  title: A hazard wrongly disappears once it has been triggered
  hint: Treasure and hazards differ in what is left afterwards. Watch the hazard at 79,79 in the example.
  samples:
    - edits:
        - { file: hunt.ts, find: "if (!isHazard(item)) this.collected", replace: "this.collected" }
  also:
    - base: java-records-streams
      edits:
        - { file: proj4/Proj4.java, find: "item.value() < 0 || emptied", replace: "emptied" }
    - base: ts-readline-top-level-await
      edits:
        - { file: lib/loot.ts, find: "= !this.isHazard;", replace: "= true;" }
    - edits:
        - file: proj4.py
          find: "if item.value >= 0:"
          replace: "if item.value != 0:"

- id: hazard-told-by-type
  title: You wrongly use an item's type to decide whether it is a hazard
  hint: A type is only a label. What is it that makes an item a hazard?
  samples:
    - edits:
        - { file: hunt.ts, find: "item.value < 0", replace: 'item.id === "h"' }
  also:
    - base: java-buffered-explicit-stack
      edits:
        - { file: proj4/Cache.java, find: "getValue() < 0", replace: 'm_type.equals("h")' }

- id: hazards-raise-the-value
  title: A hazard raises the player's value instead of lowering it
  hint: A hazard's value is below zero already. What happens when it is subtracted?
  samples:
    - edits:
        - { file: hunt.ts, find: "+= item.value", replace: "+= Math.abs(item.value)" }
  also:
    - base: js-sloppy-process-exit
      edits:
        - { file: proj4.js, find: "score += item.value;\n      } else", replace: "score -= item.value;\n      } else" }

- id: value-starts-over
  title: The player's value is wrongly reset to zero at each position
  hint: The value is the total of the whole game so far. Where is yours set to zero?
  samples:
    - edits:
        - {
            file: hunt.ts,
            find: "for (const item of found) {",
            replace: "this.playerValue = 0; for (const item of found) {",
          }
  also:
    - base: java-records-streams
      edits:
        - { file: proj4/Proj4.java, find: "total += found", replace: "total = found" }

- id: value-printed-too-early
  title: The value that you print does not yet count the items at this position
  hint: In the example, the value after a position includes what was found there.
  samples:
    - edits:
        - { file: proj4.ts, find: "const turn =", replace: "const before = hunt.playerValue; const turn =" }
        - {
            file: proj4.ts,
            find: "printTurn(turn);\n      printValue(hunt.playerValue);",
            replace: "printTurn(turn); printValue(before);",
          }

# Output

- id: no-starting-value
  title: The player's value is not printed before the first position
  hint: Look at the line between the example's tree and its first position.
  samples:
    - edits:
        - { file: proj4.ts, find: "if (history) printValue(hunt.playerValue);", replace: "" }
  also:
    - base: java-buffered-explicit-stack
      edits:
        - {
            file: proj4/Proj4.java,
            find: "m_log.println(\"Player value now \" + m_score);\n        try",
            replace: "try",
          }

- id: hazard-printed-like-treasure
  title: A hazard is wrongly printed in the format for treasure
  hint: The example words the two kinds of item differently. Compare its lines for 75,75 and 79,79.
  samples:
    - edits:
        - { file: history.ts, find: "isHazard(item) ? listing(item) : sighting(item)", replace: "sighting(item)" }
  also:
    - base: java-records-streams
      edits:
        - { file: proj4/Proj4.java, find: "item.value() < 0 ? plain(item) : prize(item)", replace: "prize(item)" }

- id: treasure-printed-like-hazard
  title: Treasure is wrongly printed in the format for a hazard
  hint: The example words the two kinds of item differently. Compare its lines for 75,75 and 79,79.
  samples:
    - edits:
        - { file: history.ts, find: "isHazard(item) ? listing(item) : sighting(item)", replace: "listing(item)" }
  also:
    - base: ts-readline-top-level-await
      edits:
        - { file: proj4.ts, find: "loot.sighting", replace: "loot.listing" }

- id: prints-tree-without-history
  title: The tree is printed even without -h
  hint: History is off unless the command line turns it on.
  samples:
    - edits:
        - { file: proj4.ts, find: "if (history) printTree", replace: "printTree" }
  also:
    - base: java-one-file-printf
      edits:
        - {
            file: proj4/Proj4.java,
            find: 'boolean history = args.remove("-h");',
            replace: 'boolean history = true; args.remove("-h");',
          }

# Input

- id: needs-the-history-flag
  title: Your program works only when -h is given
  hint: The flag is optional. Without it, which arguments hold the names of the files?
  samples:
    - edits:
        - { file: proj4.ts, find: 'args.filter((arg) => arg !== "-h")', replace: "args.slice(1)" }
  also:
    - base: java-buffered-explicit-stack
      edits:
        - { file: proj4/Proj4.java, find: "args[args.length - 2]", replace: "args[1]" }
        - { file: proj4/Proj4.java, find: "args[args.length - 1]", replace: "args[2]" }

- id: history-flag-not-noticed
  title: Your program ignores the -h flag
  hint: >-
    With -h your program gets the final value right, but prints no history. How does it tell that the flag is there?
    In Java, what does == ask of two strings?
  samples:
    - edits:
        - { file: proj4.ts, find: 'args.includes("-h")', replace: 'args.includes("h")' }
  also:
    - base: java-records-streams
      edits:
        - { file: proj4/Proj4.java, find: 'List.of(args).contains("-h")', replace: 'args[0] == "-h"' }

- id: file-name-hard-coded
  title: Your program fails when the files have other names
  hint: The files may have any names. Where does your program get the names from?
  samples:
    - edits:
        - { file: proj4.ts, find: "readRows(treasurePath)", replace: 'readRows("treasure.txt")' }
  also:
    - base: java-scanner-beginner
      edits:
        - { file: proj4/Proj4.java, find: "new File(positionsName)", replace: 'new File("positions.txt")' }

- id: splits-on-one-space
  title: Your program misreads a line with tabs or extra spaces
  hint: Any run of spaces and tabs separates two fields, and a line may start or end with one.
  samples:
    - edits:
        - { file: proj4.ts, find: 'line.trim().split(/\s+/)', replace: 'line.split(" ")' }
  also:
    - base: java-records-streams
      edits:
        - { file: proj4/Proj4.java, find: 'split("\\s+")', replace: 'split(" ")' }

- id: trips-on-blank-lines
  title: Your program misreads a file that has a blank line
  hint: A blank line holds no item and no position, in the middle of a file or at its end.
  samples:
    - edits:
        - {
            file: proj4.ts,
            find: '.filter((line) => line.trim() !== "")',
            replace: '.filter((line, i, all) => line !== "" || i < all.length - 1)',
          }
  also:
    - base: java-records-streams
      edits:
        - { file: proj4/Proj4.java, find: ".filter(line -> !line.isBlank())", replace: "" }

- id: drops-a-last-line-without-newline
  title: Your program misreads a file whose last line has no newline
  hint: A file may end just after its last number. Does your code assume that there is always something after it?
  samples:
    - edits:
        - { file: proj4.ts, find: '.split("\n")', replace: '.split("\n").slice(0, -1)' }

- id: trips-on-the-last-newline
  title: Your program tries to read past the last line of a file
  hint: >-
    A file's last line ends with a newline too. Does your loop ask whether there is more data, or only whether there
    is more text?
  samples:
    - edits:
        - file: proj4.ts
          find: '.filter((line) => line.trim() !== "")'
          replace: '.filter((line, i, all) => line.trim() !== "" || (i > 0 && i === all.length - 1 && line[0].length))'
  also:
    - base: java-scanner-beginner
      edits:
        - { file: proj4/Proj4.java, find: "in.hasNext()", replace: "in.hasNextLine()" }

- id: values-read-as-whole-numbers
  title: A value with a fraction is cut short as it is read, or stops your program
  hint: Coordinates are whole numbers, but a value need not be. Why does the example print 25.0?
  samples:
    - edits:
        - { file: proj4.ts, find: "Number(value)", replace: "Number.parseInt(value)" }
    - edits:
        - { file: proj4.ts, find: "Number(value)", replace: "Number(BigInt(value))" }
  also:
    - base: java-scanner-beginner
      edits:
        - { file: proj4/Proj4.java, find: "Double.parseDouble(in.next())", replace: "in.nextInt()" }
    - base: ts-game-class-one-write
      edits:
        - { file: proj4.ts, find: "parseFloat", replace: "parseInt" }
    - edits:
        - file: proj4.py
          find: "float(value)"
          replace: "int(value)"

- id: value-loses-its-fraction
  title: The player's value loses its fraction
  hint: An item may be worth 2.5, and then so may the player. What type holds the total, and how is it printed?
  samples:
    - edits:
        - {
            file: hunt.ts,
            find: "this.playerValue += item.value",
            replace: "this.playerValue = Math.trunc(this.playerValue + item.value)",
          }
    - edits:
        - {
            file: hunt.ts,
            find: "this.playerValue += item.value",
            replace: "this.playerValue += Math.trunc(item.value)",
          }
    - edits:
        - { file: history.ts, find: "now ${asDouble(value)}", replace: "now ${asDouble(Math.trunc(value))}" }

- id: type-cut-to-one-letter
  title: Your program keeps only the first letter of a type
  hint: The example's types happen to be single letters. What does the assignment say that a type is?
  samples:
    - edits:
        - { file: proj4.ts, find: "hunt.bury(type,", replace: "hunt.bury(type.charAt(0)," }
  also:
    - base: java-scanner-beginner
      edits:
        - {
            file: proj4/Proj4.java,
            find: "String type = in.next();",
            replace: 'String type = "" + in.next().charAt(0);',
          }

- id: box-stops-at-zero
  title: Your box is cut off at zero
  hint: The field has no border. Coordinates may be below zero, and so may the corners of the box.
  samples:
    - edits:
        - { file: hunt.ts, find: "[x - REACH, y - REACH]", replace: "[Math.max(0, x - REACH), Math.max(0, y - REACH)]" }
  also:
    - base: java-scanner-beginner
      edits:
        - { file: proj4/Proj4.java, find: "{ x - 5, y - 5 }", replace: "{ Math.max(0, x - 5), Math.max(0, y - 5) }" }

- id: crashes-on-an-empty-tree
  title: Your program fails when the treasure file is empty
  hint: A tree with no items has no root. Can yours still be printed and searched?
  samples:
    - edits:
        - {
            file: kd-tree.ts,
            find: "const waiting = this.root ? [this.root] : [];",
            replace: "const waiting = [this.root]; this.root.key;",
          }
  also:
    - base: java-buffered-explicit-stack
      edits:
        - file: proj4/SpatialIndex.java
          find: "List<E> found = new LinkedList<>();"
          replace: "List<E> found = new LinkedList<>(); int top = m_top.depth;"

- id: skips-last-position
  title: The player never reaches the last position
  hint: Count the lines of the positions file and the moves that you print. When does your loop stop?
  samples:
    - edits:
        - { file: proj4.ts, find: "readRows(positionsPath)", replace: "readRows(positionsPath).slice(0, -1)" }
  also:
    - base: java-one-file-printf
      edits:
        - { file: proj4/Proj4.java, find: "i < w.length; i += 2", replace: "i < w.length - 2; i += 2" }
