# Each sample is the reference with one mistake made in it. Work that goes wrong in the same way gets its title and hint.

- id: largest-starts-at-zero
  title: Your largest number is wrong when all the numbers are negative
  hint: What do you compare the first number with?
  samples:
    - edits:
        - { file: main.py, find: 'max(numbers, default="none")', replace: 'max(0, *numbers) if numbers else "none"' }
