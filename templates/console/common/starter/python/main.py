import sys

text = sys.stdin.read()

# Begin here.
print(text)
