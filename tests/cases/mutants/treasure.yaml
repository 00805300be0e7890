# Changes to the reference that no case notices, and why each behaves the same on what is graded.

- reason: >-
    These only move the choice between writing a number plainly and with an exponent (0.5 or 5.0E-1). Both spell the
    same number, and numbers are compared by value.
  changes:
    - "history.ts, asDouble: size < «1e7 → 10000001»"
    - "history.ts, asDouble: size < «1e7 → 9999999»"
    - "history.ts, asDouble: size === «0 → (-1)»"
    - "history.ts, asDouble: size === «0 → 1»"
    - "history.ts, asDouble: size >= 1e-3 «&& → ||» size < 1e7"
    - "history.ts, asDouble: size >= «1e-3 → (-0.999)»"
    - "history.ts, asDouble: size >= «1e-3 → 1.001»"
    - "history.ts, asDouble: size «< → <=» 1e7"
    - "history.ts, asDouble: size «=== → !==» 0"
    - "history.ts, asDouble: size «>= → >» 1e-3"

- reason: >-
    An exponent is written only for sizes under 0.001 or from ten million up. Graded values are multiples of 0.5,
    and totals stay under a million.
  changes:
    - 'history.ts, asDouble: +(?=e|$)/, "$&.0").replace(/e\+?/, «"E" → "Ex"»)'

- reason: >-
    This differs only for an item whose value is zero, which is not graded.
  changes:
    - "hunt.ts, isHazard: item.value «< → <=» 0"

- reason: >-
    The default is there for the type checker and is never used. Every key has both coordinates, and every line that
    is not blank has a first word.
  changes:
    - "kd-tree.ts, along: key[axis] ?? «0 → (-1)»"
    - "kd-tree.ts, along: key[axis] ?? «0 → 1»"
    - 'proj4.ts, play: type = «"" → "x"»'

- reason: >-
    When the box ends exactly at a split, the search also enters the right side. Every key there is beyond the box
    and fails the test of being inside, so the answer is the same, for a few more steps.
  changes:
    - "kd-tree.ts, range: along(high, axis) «> → >=» split"

- reason: >-
    Without -h nothing is printed, which is allowed.
  changes:
    - "proj4.ts, play: drop if (!history) printValue(hunt.playerValue);"
    - "proj4.ts, play: drop printValue(hunt.playerValue); (3)"

- reason: >-
    Without -h nothing is printed, which is allowed. With -h the final value is printed once more, and a closing
    line is not graded.
  changes:
    - "proj4.ts, play: if («!history → history») printValue(hunt.playerValue);"

- reason: >-
    These differ only when a file name is missing from the command line. Every case gives both.
  changes:
    - 'proj4.ts, top level: console.error(«"Usage: proj4 [-h] <treasure file> <positions file>" → "Usage: proj4 [-h] <treasure file> <positions file>x"»)'
    - 'proj4.ts, top level: drop console.error("Usage: proj4 [-h] <treasure file> <positions file>");'
    - "proj4.ts, top level: drop process.exitCode = 2;"
    - "proj4.ts, top level: process.exitCode = «2 → 1»"
    - "proj4.ts, top level: process.exitCode = «2 → 3»"
    - "proj4.ts, top level: treasureFile «&& → ||» positionsFile"
