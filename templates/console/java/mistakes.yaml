# Each sample is the reference with one mistake made in it. Work that goes wrong in the same way gets its title and hint.

- id: largest-starts-at-zero
  title: Your largest number is wrong when all the numbers are negative
  hint: What do you compare the first number with?
  samples:
    - edits:
        - { file: Main.java, find: "largest = Integer.MIN_VALUE", replace: "largest = 0" }

- id: sum-overflows
  title: Your sum overflows when it grows large
  hint: What is the largest number that the type of your sum can hold?
  samples:
    - edits:
        - { file: Main.java, find: "long sum", replace: "int sum" }
