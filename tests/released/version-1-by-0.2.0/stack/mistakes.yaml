- id: counts-one-more
  title: Your stack counts one item too many
  hint: How many items does a new stack hold?
  samples:
    - edits:
        - { file: stack.ts, find: "return this.items.length;", replace: "return this.items.length + 1;" }
