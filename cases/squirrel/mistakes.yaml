# Known mistakes. Each of `samples` patches the TypeScript reference; an edit to Animal.ts applies to both animals.
# A mistake has one sample for each variant of it that gives different answers.

# Finding the closest

- id: last-of-a-tie
  title: You wrongly pick the last of several equally close opponents
  hint: Which one does the README ask you to keep? Look at what your comparison does with an equal distance.
  samples:
    - edits:
        - file: Animal.ts
          find: "distance < smallest"
          replace: "distance <= smallest"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "distance < minimum"
          replace: "distance <= minimum"
    - base: js-sloppy-prototypes
      edits:
        - file: Terrier.js
          find: "dist < smallest"
          replace: "dist <= smallest"
    - base: java-base-class-inside
      edits:
        - file: Squirrel.java
          find: "dc * dc < best"
          replace: "dc * dc <= best"
    - edits:
        - file: animal.py
          find: "distance < smallest"
          replace: "distance <= smallest"

- id: scans-by-column
  title: You wrongly pick the leftmost of several equally close opponents
  hint: The order of the scan decides a tie. In which order does the README look over the field?
  samples:
    - edits:
        - file: Animal.ts
          find: "for (let row = 0; row < this.field.length; row++) {\n      for (let col = 0; col < this.width(); col++) {"
          replace: "for (let col = 0; col < this.width(); col++) {\n      for (let row = 0; row < this.field.length; row++) {"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "for (int row = 0; row < field.length; row++) {\n            for (int col = 0; col < field[0].length; col++) {"
          replace: "for (int col = 0; col < field[0].length; col++) {\n            for (int row = 0; row < field.length; row++) {"

- id: manhattan-distance
  title: You wrongly measure distance by adding the rows and the columns
  hint: That is the distance along the grid. The README asks for the distance in a straight line.
  samples:
    - edits:
        - file: Animal.ts
          find: "Math.sqrt((row - this.row) ** 2 + (col - this.col) ** 2)"
          replace: "Math.abs(row - this.row) + Math.abs(col - this.col)"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "Math.sqrt(Math.pow(row - currentRow, 2) + Math.pow(col - currentCol, 2))"
          replace: "Math.abs(row - currentRow) + Math.abs(col - currentCol)"
    - base: js-esm-array-methods
      edits:
        - file: compass.js
          find: "Math.hypot(r - row, c - col)"
          replace: "Math.abs(r - row) + Math.abs(c - col)"

- id: counts-moves
  title: You wrongly measure distance as a number of moves
  hint: A diagonal step is longer than a straight one. Which distance does the README ask for?
  samples:
    - edits:
        - file: Animal.ts
          find: "Math.sqrt((row - this.row) ** 2 + (col - this.col) ** 2)"
          replace: "Math.max(Math.abs(row - this.row), Math.abs(col - this.col))"
  also:
    - base: ts-default-export-type-error
      edits:
        - file: Squirrel.ts
          find: "Math.hypot(r - this.row, c - this.col)"
          replace: "Math.max(Math.abs(r - this.row), Math.abs(c - this.col))"

- id: whole-number-distance
  title: Your distances lose their fractions
  hint: Two opponents at 2.2 and 2.8 must not look equally close. Check the type of everything that holds a distance.
  samples:
    - edits:
        - file: Animal.ts
          find: "Math.sqrt((row - this.row) ** 2 + (col - this.col) ** 2)"
          replace: "Math.floor(Math.sqrt((row - this.row) ** 2 + (col - this.col) ** 2))"
    - edits:
        - file: Animal.ts
          find: "Math.sqrt((row - this.row) ** 2 + (col - this.col) ** 2)"
          replace: "Math.round(Math.sqrt((row - this.row) ** 2 + (col - this.col) ** 2))"
    - edits:
        - file: Animal.ts
          find: "smallest = distance;"
          replace: "smallest = Math.floor(distance);"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "double distance = Math.sqrt"
          replace: "int distance = (int) Math.sqrt"
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "double minimum"
          replace: "int minimum"
        - file: Squirrel.java
          find: "minimum = distance;"
          replace: "minimum = (int) distance;"

- id: caret-for-power
  title: Your distance wrongly uses ^ for a power
  hint: "In these languages ^ does not square a number: it works on bits."
  samples:
    - edits:
        - file: Animal.ts
          find: "Math.sqrt((row - this.row) ** 2 + (col - this.col) ** 2)"
          replace: "Math.sqrt(((row - this.row) ^ 2) + ((col - this.col) ^ 2))"
    - edits:
        - file: Animal.ts
          find: "Math.sqrt((row - this.row) ** 2 + (col - this.col) ** 2)"
          replace: "Math.sqrt((row - this.row) ^ 2 + (col - this.col) ^ 2)"
    - edits:
        - file: Animal.ts
          find: "Math.sqrt((row - this.row) ** 2 + (col - this.col) ** 2)"
          replace: "Math.sqrt(((row - this.row) ^ 2) + ((col - this.col) ^ 2))"
        - file: Animal.ts
          find: "    this.closestRow = -1;\n    this.closestCol = -1;\n"
          replace: ""
    - edits:
        - file: Animal.ts
          find: "Math.sqrt((row - this.row) ** 2 + (col - this.col) ** 2)"
          replace: "Math.sqrt((row - this.row) ^ 2 + (col - this.col) ^ 2)"
        - file: Animal.ts
          find: "    this.closestRow = -1;\n    this.closestCol = -1;\n"
          replace: ""
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "Math.sqrt(Math.pow(row - currentRow, 2) + Math.pow(col - currentCol, 2))"
          replace: "Math.sqrt((row - currentRow) ^ 2 + (col - currentCol) ^ 2)"

- id: smallest-never-updated
  title: You end up with the last opponent, not the closest
  hint: Which statements run only for a closer opponent, and what is the next one then compared with?
  samples:
    - edits:
        - file: Animal.ts
          find: "          smallest = distance;\n"
          replace: ""
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "minimum = distance;"
          replace: ""
    - base: js-sloppy-prototypes
      edits:
        - file: Terrier.js
          find: "smallest = dist;"
          replace: ""

- id: stops-at-first-opponent
  title: You pick the first opponent that you find, not the closest
  hint: A closer one may stand further down. When can the scan be sure that it is done?
  samples:
    - edits:
        - file: Animal.ts
          find: "this.closestCol = col;"
          replace: "this.closestCol = col;\n          return;"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "closestCol = col;"
          replace: "closestCol = col; previousRow = currentRow; previousCol = currentCol; return;"

- id: takes-the-farthest
  title: You pick the farthest opponent, not the closest
  hint: Check which way round your comparison of distances goes.
  samples:
    - edits:
        - file: Animal.ts
          find: "Number.POSITIVE_INFINITY"
          replace: "0"
        - file: Animal.ts
          find: "distance < smallest"
          replace: "distance > smallest"
  also:
    - base: js-esm-array-methods
      edits:
        - file: compass.js
          find: "a.far - b.far"
          replace: "b.far - a.far"

- id: smallest-starts-too-low
  title: Your scan misses an opponent that is on the field
  hint: What does your smallest distance start at? It must be more than any distance on the field, even from corner to corner.
  samples:
    - edits:
        - file: Animal.ts
          find: "Number.POSITIVE_INFINITY"
          replace: "this.field.length"
    - edits:
        - file: Animal.ts
          find: "Number.POSITIVE_INFINITY"
          replace: "this.field.length"
        - file: Animal.ts
          find: "    this.closestRow = -1;\n    this.closestCol = -1;\n"
          replace: ""
    - edits:
        - file: Animal.ts
          find: "Number.POSITIVE_INFINITY"
          replace: "this.width()"
    - edits:
        - file: Animal.ts
          find: "Number.POSITIVE_INFINITY"
          replace: "this.width()"
        - file: Animal.ts
          find: "    this.closestRow = -1;\n    this.closestCol = -1;\n"
          replace: ""
    - edits:
        - file: Animal.ts
          find: "Number.POSITIVE_INFINITY"
          replace: "10"
    - edits:
        - file: Animal.ts
          find: "Number.POSITIVE_INFINITY"
          replace: "10"
        - file: Animal.ts
          find: "    this.closestRow = -1;\n    this.closestCol = -1;\n"
          replace: ""
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "double minimum = 100;"
          replace: "double minimum = field.length;"
    - base: js-sloppy-prototypes
      edits:
        - file: Terrier.js
          find: "smallest = 100;"
          replace: "smallest = this.field.length;"

- id: smallest-not-reset
  title: You wrongly keep the smallest distance from an earlier turn
  hint: Everyone has moved since the last turn. What should each new search start from?
  samples:
    - edits:
        - file: Animal.ts
          find: "let smallest = Number.POSITIVE_INFINITY;\n    this.closestRow = -1;\n    this.closestCol = -1;\n"
          replace: ""
        - file: Animal.ts
          find: "distance < smallest"
          replace: "distance < this.smallest"
        - file: Animal.ts
          find: "smallest = distance;"
          replace: "this.smallest = distance;"
        - file: Animal.ts
          find: "  private closestRow = -1;"
          replace: "  private smallest = Number.POSITIVE_INFINITY;\n  private closestRow = -1;"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "        double minimum = 100;\n"
          replace: ""
        - file: Squirrel.java
          find: "private char[][] field;"
          replace: "private char[][] field;\n    private double minimum = 100;"

- id: scan-skips-the-start
  title: Your scan misses the first row or column
  hint: Where do your loops over the field start? Rows and columns count from 0.
  samples:
    - edits:
        - file: Animal.ts
          find: "let row = 0"
          replace: "let row = 1"
    - edits:
        - file: Animal.ts
          find: "let col = 0"
          replace: "let col = 1"
    - edits:
        - file: Animal.ts
          find: "let row = 0"
          replace: "let row = 1"
        - file: Animal.ts
          find: "let col = 0"
          replace: "let col = 1"

- id: scan-skips-the-end
  title: Your scan misses the last row or column
  hint: Where do your loops over the field stop? An opponent may stand on the very edge.
  samples:
    - edits:
        - file: Animal.ts
          find: "row < this.field.length;"
          replace: "row < this.field.length - 1;"
    - edits:
        - file: Animal.ts
          find: "col < this.width();"
          replace: "col < this.width() - 1;"
    - edits:
        - file: Animal.ts
          find: "row < this.field.length;"
          replace: "row < this.field.length - 1;"
        - file: Animal.ts
          find: "col < this.width();"
          replace: "col < this.width() - 1;"

- id: closest-swapped
  title: You report the closest opponent's row as its column
  hint: Check which of the two numbers each of your getClosest methods returns.
  samples:
    - edits:
        - file: Animal.ts
          find: "return this.closestRow;"
          replace: "return this.closestCol ;"
        - file: Animal.ts
          find: "return this.closestCol;"
          replace: "return this.closestRow;"
  also:
    - base: java-base-class-inside
      edits:
        - file: Squirrel.java
          find: "return closest[0];"
          replace: "return closest[1] ;"
        - file: Squirrel.java
          find: "return closest[1];"
          replace: "return closest[0];"

- id: copies-the-field
  title: Your animal looks at an out-of-date copy of the field
  hint: The game updates the array that it gave your constructor. Is that the one that you look at?
  samples:
    - edits:
        - file: Animal.ts
          find: "  ) {}"
          replace: "  ) {\n    this.field = field.map((row) => [...row]);\n  }"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "this.field = field;"
          replace: "this.field = new char[field.length][];\n        for (int r = 0; r < field.length; r++) this.field[r] = field[r].clone();"

# Planning a move

- id: wrong-way-round
  title: Your animal heads in the opposite direction to the one it should
  hint: A terrier runs at its opponent, and a squirrel away. Was this code copied from the other animal?
  samples:
    - edits:
        - file: Squirrel.ts
          find: "[-rows, -cols]"
          replace: "[rows, cols]"
        - file: Terrier.ts
          find: "[rows, cols]"
          replace: "[-rows, -cols]"
  also:
    - base: java-base-class-inside
      edits:
        - file: Squirrel.java
          find: "return -1;"
          replace: "return 1;"
    - base: js-sloppy-prototypes
      edits:
        - file: Terrier.js
          find: "this.nearRow - this.row"
          replace: "this.row - this.nearRow"
        - file: Terrier.js
          find: "this.nearCol - this.col"
          replace: "this.col - this.nearCol"

- id: up-and-down-swapped
  title: You plan up where the README says down, and down for up
  hint: Row 0 is at the top. Is an opponent with a larger row above you or below?
  samples:
    - edits:
        - file: Animal.ts
          find: "this.closestRow - this.row"
          replace: "this.row - this.closestRow"
  also:
    - base: ts-default-export-type-error
      edits:
        - file: Squirrel.ts
          find: "this.targetRow > this.row) words.push('UP')"
          replace: "this.targetRow < this.row) words.push('UP')"
        - file: Squirrel.ts
          find: "this.targetRow < this.row) words.push('DOWN')"
          replace: "this.targetRow > this.row) words.push('DOWN')"

- id: left-and-right-swapped
  title: You plan left where the README says right, and right for left
  hint: Column 0 is on the left. On which side is an opponent with a larger column?
  samples:
    - edits:
        - file: Animal.ts
          find: "this.closestCol - this.col"
          replace: "this.col - this.closestCol"
  also:
    - base: js-sloppy-prototypes
      edits:
        - file: Terrier.js
          find: "this.nearCol - this.col"
          replace: "this.col - this.nearCol"

- id: two-diagonals-swapped
  title: Two of your four diagonal plans are swapped
  hint: Work out by hand the plan for an opponent above and to the right, and for one below and to the left. Then the other two.
  samples:
    - edits:
        - file: Animal.ts
          find: "const planned = this.plan("
          replace: "let planned = this.plan("
        - file: Animal.ts
          find: "    const first ="
          replace: "    if (planned[0] * planned[1] === -1) planned = [-planned[0], -planned[1]];\n    const first ="
    - edits:
        - file: Animal.ts
          find: "const planned = this.plan("
          replace: "let planned = this.plan("
        - file: Animal.ts
          find: "    const first ="
          replace: "    if (planned[0] * planned[1] === 1) planned = [-planned[0], -planned[1]];\n    const first ="
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "closestCol > currentCol) move = eMove.DOWN_LEFT"
          replace: "closestCol > currentCol) move = eMove.UP_RIGHT"
        - file: Squirrel.java
          find: "closestCol < currentCol) move = eMove.UP_RIGHT"
          replace: "closestCol < currentCol) move = eMove.DOWN_LEFT"

- id: never-plans-a-diagonal
  title: You never plan a diagonal move
  hint: An opponent in another row and another column needs a diagonal move. Does an earlier condition in your code catch that case first?
  samples:
    - edits:
        - file: Animal.ts
          find: "const planned = this.plan("
          replace: "let planned = this.plan("
        - file: Animal.ts
          find: "    const first ="
          replace: "    if (planned[0] && planned[1]) planned = [planned[0], 0];\n    const first ="
    - edits:
        - file: Animal.ts
          find: "const planned = this.plan("
          replace: "let planned = this.plan("
        - file: Animal.ts
          find: "    const first ="
          replace: "    if (planned[0] && planned[1]) planned = [0, planned[1]];\n    const first ="
  also:
    - base: ts-default-export-type-error
      edits:
        - file: Squirrel.ts
          find: "words.join('_')"
          replace: "words[0]"

- id: move-left-as-given
  title: Your animal still moves as it did in the starter code
  hint: It walks one way whatever is on the field. The README gives the four steps of a move.
  samples:
    - edits:
        - file: Animal.ts
          find: "    const planned = this.plan("
          replace: "    this.col += this.isOpponent(\"D\") ? 1 : -1;\n    return;\n    const planned = this.plan("
    - edits:
        - file: Animal.ts
          find: "    this.previousRow = this.row;"
          replace: "    this.col += this.isOpponent(\"D\") ? 1 : -1;\n    return;\n    this.previousRow = this.row;"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "        // STEP 1\n"
          replace: "        currentCol++;\n        if (true) return;\n"

# Valid moves

- id: one-past-the-edge
  title: You allow a move one square past the bottom or right edge
  hint: A field with 8 rows has no row 8. Look closely at how you compare a position with the field's size.
  samples:
    - edits:
        - file: Animal.ts
          find: "row >= this.field.length"
          replace: "row > this.field.length"
        - file: Animal.ts
          find: "col >= this.width()"
          replace: "col > this.width()"
    - edits:
        - file: Animal.ts
          find: "row >= this.field.length"
          replace: "row > this.field.length"
    - edits:
        - file: Animal.ts
          find: "col >= this.width()"
          replace: "col > this.width()"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "row >= field.length"
          replace: "row > field.length"
        - file: Squirrel.java
          find: "col >= field[0].length"
          replace: "col > field[0].length"
    - base: ts-default-export-type-error
      edits:
        - file: Squirrel.ts
          find: "r >= this.field.length"
          replace: "r > this.field.length"
    - base: java-base-class-inside
      edits:
        - file: Squirrel.java
          find: "c < field[r].length\n"
          replace: "c <= field[r].length\n"
    - edits:
        - file: animal.py
          find: "row >= len"
          replace: "row > len"
        - file: animal.py
          find: "col >= len"
          replace: "col > len"

- id: no-check-for-negative
  title: You allow a move past the top or left edge
  hint: A row or a column can also be too small.
  samples:
    - edits:
        - file: Animal.ts
          find: "row < 0 || "
          replace: ""
        - file: Animal.ts
          find: "col < 0 || "
          replace: ""
    - edits:
        - file: Animal.ts
          find: "row < 0 || "
          replace: ""
    - edits:
        - file: Animal.ts
          find: "col < 0 || "
          replace: ""
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "row < 0 || "
          replace: ""
        - file: Squirrel.java
          find: "col < 0 || "
          replace: ""
    - base: ts-default-export-type-error
      edits:
        - file: Squirrel.ts
          find: "r < 0 || c < 0 || "
          replace: ""

- id: no-edge-check
  title: Nothing stops a move from leaving the field
  hint: Make sure that a square exists before you look at what is on it. It is off the field if either its row or its column is out of range.
  samples:
    - edits:
        - file: Animal.ts
          find: "    if (row < 0 || row >= this.field.length) return false;\n    if (col < 0 || col >= this.width()) return false;\n"
          replace: ""
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "if (row < 0 || row >= field.length) return false;"
          replace: ""
        - file: Squirrel.java
          find: "if (col < 0 || col >= field[0].length) return false;"
          replace: ""

- id: avoids-row-zero
  title: You treat row 0 or column 0 as off the field
  hint: Rows and columns count from 0, and an animal may stand there.
  samples:
    - edits:
        - file: Animal.ts
          find: "row < 0"
          replace: "row <= 0"
        - file: Animal.ts
          find: "col < 0"
          replace: "col <= 0"
    - edits:
        - file: Animal.ts
          find: "row < 0"
          replace: "row <= 0"
    - edits:
        - file: Animal.ts
          find: "col < 0"
          replace: "col <= 0"
  also:
    - base: java-base-class-inside
      edits:
        - file: Squirrel.java
          find: "r >= 0 &&"
          replace: "r > 0 &&"
        - file: Squirrel.java
          find: "c >= 0 &&"
          replace: "c > 0 &&"

- id: avoids-the-last-row
  title: You treat the last row or column as off the field
  hint: An animal may stand on the bottom row and in the rightmost column.
  samples:
    - edits:
        - file: Animal.ts
          find: "row >= this.field.length"
          replace: "row >= this.field.length - 1"
        - file: Animal.ts
          find: "col >= this.width()"
          replace: "col >= this.width() - 1"
    - edits:
        - file: Animal.ts
          find: "row >= this.field.length"
          replace: "row >= this.field.length - 1"
    - edits:
        - file: Animal.ts
          find: "col >= this.width()"
          replace: "col >= this.width() - 1"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "row >= field.length"
          replace: "row >= field.length - 1"
        - file: Squirrel.java
          find: "col >= field[0].length"
          replace: "col >= field[0].length - 1"

- id: assumes-a-square-field
  title: You wrongly assume that the field is square
  hint: It can be wider than tall, or taller than wide. Which length do you use for the columns?
  samples:
    - edits:
        - file: Animal.ts
          find: "col >= this.width()"
          replace: "col >= this.field.length"
    - edits:
        - file: Animal.ts
          find: "row >= this.field.length"
          replace: "row >= this.width()"
    # In the scan. Java throws where a row runs out, and a script reads on.
    - edits:
        - file: Animal.ts
          find: "col < this.width()"
          replace: "col < this.field.length"
    - edits:
        - file: Animal.ts
          find: "col < this.width(); col++) {"
          replace: "col < this.field.length; col++) {\n        this.field[row][col].length;"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "col >= field[0].length"
          replace: "col >= field.length"
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "col < field[0].length; col++"
          replace: "col < field.length; col++"

- id: walks-into-its-own-kind
  title: The animal walks into another of its own kind
  hint: "See the README's table: which cells may it not go onto?"
  samples:
    - edits:
        - file: Squirrel.ts
          find: 'cell === "S" || cell === "D"'
          replace: 'cell === "D"'
        - file: Terrier.ts
          find: 'cell === "D" || cell === "F" || cell === "T"'
          replace: 'cell === "F" || cell === "T"'
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "if (field[row][col] == 'S') return false;"
          replace: ""
    - base: java-base-class-inside
      edits:
        - file: Terrier.java
          find: '"DFT"'
          replace: '"FT"'

- id: walks-into-a-terrier
  title: Your squirrel runs into a terrier
  hint: A blocked squirrel can turn toward a terrier. Does the README's table let it go there?
  samples:
    - edits:
        - file: Squirrel.ts
          find: 'cell === "S" || cell === "D"'
          replace: 'cell === "S"'
  also:
    - base: ts-default-export-type-error
      edits:
        - file: Squirrel.ts
          find: "['S', 'D']"
          replace: "['S']"

- id: squirrel-avoids-fences-or-trees
  title: Your squirrel wrongly avoids fences or trees
  hint: They stop a terrier. What does the README's table say for a squirrel?
  samples:
    - edits:
        - file: Squirrel.ts
          find: 'cell === "S" || cell === "D"'
          replace: 'cell !== "-"'
    - edits:
        - file: Squirrel.ts
          find: 'cell === "S" || cell === "D"'
          replace: 'cell === "S" || cell === "D" || cell === "F"'
    - edits:
        - file: Squirrel.ts
          find: 'cell === "S" || cell === "D"'
          replace: 'cell === "S" || cell === "D" || cell === "T"'
  also:
    - base: java-base-class-inside
      edits:
        - file: Squirrel.java
          find: '"SD"'
          replace: '"SDFT"'
    - base: ts-default-export-type-error
      edits:
        - file: Squirrel.ts
          find: "['S', 'D']"
          replace: "['S', 'D', 'T']"

- id: terrier-enters-fences-or-trees
  title: Your terrier wrongly walks into fences or trees
  hint: A squirrel may. What does the README's table say for a terrier?
  samples:
    - edits:
        - file: Terrier.ts
          find: 'cell === "D" || cell === "F" || cell === "T"'
          replace: 'cell === "D"'
    - edits:
        - file: Terrier.ts
          find: 'cell === "D" || cell === "F" || cell === "T"'
          replace: 'cell === "D" || cell === "T"'
    - edits:
        - file: Terrier.ts
          find: 'cell === "D" || cell === "F" || cell === "T"'
          replace: 'cell === "D" || cell === "F"'
  also:
    - base: java-base-class-inside
      edits:
        - file: Terrier.java
          find: '"DFT"'
          replace: '"DT"'
    - base: js-sloppy-prototypes
      edits:
        - file: Terrier.js
          find: 'spot == "-" || spot == "S"'
          replace: 'spot == "-" || spot == "S" || spot == "T"'

- id: terrier-never-catches
  title: Your terrier will not step onto a squirrel
  hint: That is how it eats one. Which cells does the README's table allow it?
  samples:
    - edits:
        - file: Terrier.ts
          find: 'cell === "D" || cell === "F" || cell === "T"'
          replace: 'cell !== "-"'
  also:
    - base: js-sloppy-prototypes
      edits:
        - file: Terrier.js
          find: ' || spot == "S") {'
          replace: ") {"
    - base: java-base-class-inside
      edits:
        - file: Terrier.java
          find: '"DFT"'
          replace: '"DFTS"'

- id: terrier-keeps-squirrel-rules
  title: Your terrier wrongly uses the squirrel's rules for valid moves
  hint: The two animals have different columns in the README's table.
  samples:
    - edits:
        - file: Terrier.ts
          find: 'cell === "D" || cell === "F" || cell === "T"'
          replace: 'cell === "S" || cell === "D"'
  also:
    - base: java-base-class-inside
      edits:
        - file: Terrier.java
          find: '"DFT"'
          replace: '"SD"'

# Adjusting a blocked move

- id: goes-round-again
  title: You go round the list of moves a second time
  hint: What does the README say to do when the list runs out?
  samples:
    - edits:
        - file: Animal.ts
          find: "MOVES.slice(first)"
          replace: "[...MOVES.slice(first), ...MOVES]"
  also:
    - base: js-esm-array-methods
      edits:
        - file: compass.js
          find: "LAST - start + 1"
          replace: "8"
    - base: java-base-class-inside
      edits:
        - file: Squirrel.java
          find: "return;\n            }\n        }"
          replace: "return;\n            }\n        }\n        for (int[] step : STEPS) {\n            if (isOpen(current[0] + step[0], current[1] + step[1])) {\n                current = new int[] {current[0] + step[0], current[1] + step[1]};\n                return;\n            }\n        }"
    - edits:
        - file: animal.py
          find: "MOVES[MOVES.index(planned) :]"
          replace: "MOVES[MOVES.index(planned) :] + MOVES"

- id: loops-when-boxed-in
  title: You loop through the list of moves forever when none is valid
  hint: An animal may have no valid move at all. How often does the README go through the list?
  samples:
    - edits:
        - file: Animal.ts
          find: "const move = MOVES.slice(first).find(([rows, cols]) => this.isValid(this.row + rows, this.col + cols));"
          replace: "let at = first;\n    while (!this.isValid(this.row + MOVES[at][0], this.col + MOVES[at][1])) at = (at + 1) % 8;\n    const move = MOVES[at];"
  also:
    - base: js-sloppy-prototypes
      edits:
        - file: Terrier.js
          find: "for (; n < order.length; n++) {"
          replace: "for (;; n = (n + 1) % 8) {"
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "        if (move == eMove.DOWN_LEFT && !isValid(currentRow + 1, currentCol - 1)) move = eMove.LEFT;"
          replace: "        while (true) {\n        if (move == eMove.DOWN_LEFT && !isValid(currentRow + 1, currentCol - 1)) move = eMove.LEFT;"
        - file: Squirrel.java
          find: "{\n            move = eMove.NO_MOVE;\n            return;\n        }"
          replace: "continue;\n        break;\n        }"
    - base: ts-default-export-type-error
      edits:
        - file: Squirrel.ts
          find: "default: this.go(1, -1)"
          replace: "default: this.circle(0)"
        - file: Squirrel.ts
          find: "    go(down"
          replace: "    circle(i: number) {\n        const [down, right] = [[1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0]][i % 8]\n        if (!this.go(down, right)) this.circle(i + 1)\n    }\n\n    go(down"

- id: never-tries-down-left-again
  title: Your animal gives up too soon after a blocked DOWN
  hint: Read the README's list of moves to its very end.
  samples:
    - edits:
        - file: Animal.ts
          find: "DOWN, DOWN_LEFT];"
          replace: "DOWN];"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "currentCol)) move = eMove.DOWN_LEFT;\n        if (move == eMove.DOWN_LEFT && !"
          replace: "currentCol)) return;\n        if (move == eMove.DOWN_LEFT && !"
    - base: java-base-class-inside
      edits:
        - file: Squirrel.java
          find: "{1, 0}, {1, -1},"
          replace: "{1, 0},"
    - base: js-esm-array-methods
      edits:
        - file: compass.js
          find: "const LAST = 11"
          replace: "const LAST = 10"

- id: down-left-is-last
  title: A blocked DOWN_LEFT makes your animal give up at once
  hint: DOWN_LEFT is in the README's list twice. From which place does the search start?
  samples:
    - edits:
        - file: Animal.ts
          find: "MOVES.findIndex"
          replace: "MOVES.findLastIndex"
  also:
    - base: java-base-class-inside
      edits:
        - file: Squirrel.java
          find: "{1, -1}, {0, -1},"
          replace: "{0, -1},"

- id: stays-when-blocked
  title: Your animal tries no other move when its planned move is blocked
  hint: Other moves come next. See the README's step on adjusting the move.
  samples:
    - edits:
        - file: Animal.ts
          find: "MOVES.slice(first)"
          replace: "MOVES.slice(first, first + 1)"
  also:
    - base: js-esm-array-methods
      edits:
        - file: compass.js
          find: "LAST - start + 1"
          replace: "1"

- id: adjusts-only-once
  title: Your animal gives up after trying only one other move
  hint: >-
    The next move may be blocked too. Does your code go on down the list? Of a chain of else-if, only one branch runs.
  samples:
    # A chain of else-if, and then a last check.
    - edits:
        - file: Animal.ts
          find: "MOVES.slice(first).find("
          replace: "[MOVES[first], MOVES[first + 1]].find("
        - file: Animal.ts
          find: "if (!move) return;"
          replace: "if (!move) {\n      if (first < 7) [this.row, this.col] = [this.row + MOVES[first + 1][0], this.col + MOVES[first + 1][1]];\n      return;\n    }"
    - edits:
        - file: Animal.ts
          find: "MOVES.slice(first)"
          replace: "MOVES.slice(first, first + 2)"
    - edits:
        - file: Animal.ts
          find: "MOVES.slice(first)"
          replace: "[MOVES[first], MOVES[first + 1]]"
        - file: Animal.ts
          find: "if (!move) return;"
          replace: "if (!move) {\n      this.row += MOVES[first + 1][0];\n      this.col += MOVES[first + 1][1];\n      return;\n    }"
  also:
    - base: js-esm-array-methods
      edits:
        - file: compass.js
          find: "LAST - start + 1"
          replace: "2"

- id: adjusts-anticlockwise
  title: You go through the list of moves backwards
  hint: "Follow the README's list: which move comes after a blocked UP?"
  samples:
    - edits:
        - file: Animal.ts
          find: "[DOWN_LEFT, LEFT, UP_LEFT, UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT]"
          replace: "[DOWN_LEFT, DOWN, DOWN_RIGHT, RIGHT, UP_RIGHT, UP, UP_LEFT, LEFT, DOWN_LEFT]"
    - edits:
        - file: Animal.ts
          find: "MOVES.slice(first)"
          replace: "[...MOVES.slice(0, first + 1).reverse(), ...MOVES.slice(first + 1).reverse()]"

- id: adjusts-from-the-top
  title: After a blocked move you wrongly start from the top of the list
  hint: Where in the list does the README say to start?
  samples:
    - edits:
        - file: Animal.ts
          find: "MOVES.slice(first)"
          replace: "[MOVES[first], ...MOVES]"

- id: moves-though-blocked
  title: Your animal moves even when no move is valid
  hint: The last move of the list can be blocked too. What should happen then?
  samples:
    - edits:
        - file: Animal.ts
          find: "if (!move) return;"
          replace: "if (!move) {\n      this.row += 1;\n      this.col -= 1;\n      return;\n    }"
    - edits:
        - file: Animal.ts
          find: "if (!move) return;"
          replace: "if (!move) {\n      this.row += planned[0];\n      this.col += planned[1];\n      return;\n    }"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "move = eMove.NO_MOVE;\n            return;"
          replace: ""
    - base: ts-default-export-type-error
      edits:
        - file: Squirrel.ts
          find: "default: this.go(1, -1)"
          replace: "default: this.row++; this.col--"

- id: never-adjusts
  title: The animal makes its planned move even when that is not valid
  hint: Between planning and moving comes one more step in the README.
  samples:
    - edits:
        - file: Animal.ts
          find: "this.isValid(this.row + rows, this.col + cols)"
          replace: "true"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "private boolean isValid(int row, int col) {"
          replace: "private boolean isValid(int row, int col) {\n        if (true) return true;"

- id: current-swapped
  title: You report the wrong number as the animal's row or column
  hint: Check what each of your getCurrent methods returns.
  samples:
    - edits:
        - file: Animal.ts
          find: "return this.col;"
          replace: "return this.row;"
    - edits:
        - file: Animal.ts
          find: "return this.row;"
          replace: "return this.col;"
    - edits:
        - file: Animal.ts
          find: "return this.row;"
          replace: "return this.col ;"
        - file: Animal.ts
          find: "return this.col;"
          replace: "return this.row;"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "return currentCol;"
          replace: "return currentRow;"

# The previous position

- id: previous-set-after-moving
  title: You wrongly report the new position as the previous one
  hint: At which moment does the README copy the current position?
  samples:
    - edits:
        - file: Animal.ts
          find: "    this.col += move[1];\n"
          replace: "    this.col += move[1];\n    this.previousRow = this.row;\n    this.previousCol = this.col;\n"
  also:
    - base: ts-default-export-type-error
      edits:
        - file: Squirrel.ts
          find: "        this.col = c\n"
          replace: "        this.col = c\n        this.lastRow = r\n        this.lastCol = c\n"

- id: previous-never-set
  title: Your previous position is not where the animal began its turn
  hint: Its row and its column are both copied in the first of the README's steps for a move.
  samples:
    - edits:
        - file: Animal.ts
          find: "    this.previousRow = this.row;\n    this.previousCol = this.col;\n"
          replace: ""
    - edits:
        - file: Animal.ts
          find: "    this.previousRow = this.row;\n    this.previousCol = this.col;\n"
          replace: ""
        - file: Animal.ts
          find: "previousRow = -1"
          replace: "previousRow = 0"
        - file: Animal.ts
          find: "previousCol = -1"
          replace: "previousCol = 0"
    - edits:
        - file: Animal.ts
          find: "    this.previousRow = this.row;\n    this.previousCol = this.col;\n"
          replace: ""
        - file: Animal.ts
          find: "  ) {}"
          replace: "  ) {\n    this.previousRow = row;\n    this.previousCol = col;\n  }"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "        previousRow = currentRow;\n        previousCol = currentCol;\n"
          replace: ""
    - base: ts-default-export-type-error
      edits:
        - file: Squirrel.ts
          find: "        this.lastRow = this.row\n        this.lastCol = this.col\n"
          replace: ""

- id: previous-not-set-when-staying
  title: Your previous position is not updated when the animal stays
  hint: The README copies the position before it is known whether the animal can move.
  samples:
    - edits:
        - file: Animal.ts
          find: "    this.previousRow = this.row;\n    this.previousCol = this.col;\n"
          replace: ""
        - file: Animal.ts
          find: "    this.row += move[0];\n"
          replace: "    this.previousRow = this.row;\n    this.previousCol = this.col;\n    this.row += move[0];\n"
    - edits:
        - file: Animal.ts
          find: "    this.previousRow = this.row;\n    this.previousCol = this.col;\n"
          replace: ""
        - file: Animal.ts
          find: "    this.row += move[0];\n"
          replace: "    this.previousRow = this.row;\n    this.previousCol = this.col;\n    this.row += move[0];\n"
        - file: Animal.ts
          find: "previousRow = -1"
          replace: "previousRow = 0"
        - file: Animal.ts
          find: "previousCol = -1"
          replace: "previousCol = 0"
    - edits:
        - file: Animal.ts
          find: "    this.previousRow = this.row;\n    this.previousCol = this.col;\n"
          replace: ""
        - file: Animal.ts
          find: "    this.row += move[0];\n"
          replace: "    this.previousRow = this.row;\n    this.previousCol = this.col;\n    this.row += move[0];\n"
        - file: Animal.ts
          find: "  ) {}"
          replace: "  ) {\n    this.previousRow = row;\n    this.previousCol = col;\n  }"
  also:
    - base: java-switch-chains
      edits:
        - file: Squirrel.java
          find: "        previousRow = currentRow;\n        previousCol = currentCol;\n"
          replace: ""
        - file: Squirrel.java
          find: "        // STEP 3\n"
          replace: "        previousRow = currentRow;\n        previousCol = currentCol;\n"

- id: previous-swapped
  title: You report the previous row as the column
  hint: Check what you copy where, and what each getPrevious method returns.
  samples:
    - edits:
        - file: Animal.ts
          find: "this.previousRow = this.row;"
          replace: "this.previousRow = this.col;"
        - file: Animal.ts
          find: "this.previousCol = this.col;"
          replace: "this.previousCol = this.row;"
  also:
    - base: js-sloppy-prototypes
      edits:
        - file: Terrier.js
          find: "this.prevRow = this.row;"
          replace: "this.prevRow = this.col;"
        - file: Terrier.js
          find: "this.prevCol = this.col;"
          replace: "this.prevCol = this.row;"
