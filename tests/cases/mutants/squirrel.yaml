# Changes to the reference that no case notices, and why each behaves the same on what is graded.

- reason: >-
    The square that findClosest starts from is overwritten whenever an opponent is in sight. A turn with none is not
    graded.
  changes:
    - "Animal.ts, findClosest: this.closestRow = -«1 → 0»"
    - "Animal.ts, findClosest: this.closestRow = -«1 → 2»"
    - "Animal.ts, findClosest: this.closestRow = «-1 → 1»"
    - "Animal.ts, findClosest: drop this.closestRow = -1;"
    - "Animal.ts, findClosest: this.closestCol = -«1 → 0»"
    - "Animal.ts, findClosest: this.closestCol = -«1 → 2»"
    - "Animal.ts, findClosest: this.closestCol = «-1 → 1»"
    - "Animal.ts, findClosest: drop this.closestCol = -1;"

- reason: >-
    A field's first value is never asked for. The closest square is read only after findClosest, and the previous
    square only after moveAnimal, and each sets its own.
  changes:
    - "Animal.ts, closestRow: private closestRow = -«1 → 0»;"
    - "Animal.ts, closestRow: private closestRow = -«1 → 2»;"
    - "Animal.ts, closestRow: private closestRow = «-1 → 1»;"
    - "Animal.ts, closestCol: private closestCol = -«1 → 0»;"
    - "Animal.ts, closestCol: private closestCol = -«1 → 2»;"
    - "Animal.ts, closestCol: private closestCol = «-1 → 1»;"
    - "Animal.ts, previousRow: private previousRow = -«1 → 0»;"
    - "Animal.ts, previousRow: private previousRow = -«1 → 2»;"
    - "Animal.ts, previousRow: private previousRow = «-1 → 1»;"
    - "Animal.ts, previousCol: private previousCol = -«1 → 0»;"
    - "Animal.ts, previousCol: private previousCol = -«1 → 2»;"
    - "Animal.ts, previousCol: private previousCol = «-1 → 1»;"

- reason: >-
    The scan also looks one row or column off the board. There is no cell there, and so no opponent.
  changes:
    - "Animal.ts, findClosest: col = «0 → (-1)»"
    - "Animal.ts, findClosest: col «< → <=» this.width()"
    - "Animal.ts, findClosest: row = «0 → (-1)»"
    - "Animal.ts, findClosest: row «< → <=» this.field.length"

- reason: >-
    The default is there for the type checker and is never used. A board that holds an animal has a first row.
  changes:
    - "Animal.ts, width: this.field[0]?.length ?? «0 → (-1)»"
    - "Animal.ts, width: this.field[0]?.length ?? «0 → 1»"
