# Each sample is the reference with one mistake made in it. Work that goes wrong in the same way gets its title and hint.

- id: largest-starts-at-zero
  title: Your largest number is never below zero
  hint: What do you compare the first number with?
  samples:
    - edits:
        - { file: Main.java, find: "largest = Integer.MIN_VALUE", replace: "largest = 0" }

- id: sum-overflows
  title: Your sum wraps round when it grows large
  hint: How large a number does the type of your sum hold?
  samples:
    - edits:
        - { file: Main.java, find: "long sum", replace: "int sum" }
