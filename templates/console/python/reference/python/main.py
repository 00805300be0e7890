import sys

numbers = [int(word) for word in sys.stdin.read().split()]
largest = max(numbers, default="none")
print(f"count: {len(numbers)}")
print(f"sum: {sum(numbers)}")
print(f"largest: {largest}")
