# Changes to the reference that no case notices, and why each behaves the same on what is graded.

- reason: >-
    After making the root, insert goes on, finds the same key at the root, and sets the value that it already has.
  changes:
    - "KDTree.ts, insert: drop return;"

- reason: >-
    When the box ends exactly at a split, the search also enters the right side. Every key there is beyond the box
    and fails the test of being inside, so the answer is the same, for a few more steps.
  changes:
    - "KDTree.ts, range: at(high, axis) «> → >=» split"
