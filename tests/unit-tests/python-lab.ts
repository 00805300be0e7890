import { edited } from "./projects.ts";

export const SOLUTION = {
  "lab.py": `def total(numbers):
    result = 0
    for number in numbers:
        result += number
    return result


def smallest(numbers):
    if not numbers:
        raise ValueError("empty")
    return min(numbers)


def greet():
    print("Hello,", input("Name? "))


class Coin:
    def __init__(self, cents):
        self.cents = cents

    def __eq__(self, other):
        return self.cents == other.cents
`,
};

export const WRONG = edited(SOLUTION, ["result += number", "result -= number"]);
