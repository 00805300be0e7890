import { expect, it } from "vitest";
import { labFrom } from "../../unit-tests/projects.ts";
import { gradeClass } from "../grading.ts";

const SOLUTION = `class Shelf:
    def __init__(self):
        self.items = []

    def add(self, item):
        self.items.append(item)

    def above(self, least):
        return [item for item in self.items if item > least]
`;

/** Too unlike the solution to borrow from, so that many changes are tried before the one on line 13. */
const WORK = `class Shelf:
    def __init__(self):
        self.kept = {}
        self.count = 0

    def add(self, thing):
        self.kept[self.count] = thing
        self.count = self.count + 1

    def above(self, limit):
        found = []
        for place in range(self.count):
            if self.kept[place] >= limit:
                found = found + [self.kept[place]]
        return found
`;

const fixture = (scope: string, parameter = "") => `import pytest
from shelf import Shelf

@pytest.fixture(scope="${scope}")
def shelf(${parameter}):
    shelf = Shelf()
    for item in [3, 1, 4, 5, 9, 2, 6, 8, 7]:
        shelf.add(item)
    return shelf
`;

const TESTS = `import pytest

class TestShelf:
    @pytest.mark.parametrize("least", range(11))
    def test_above(self, shelf, least):
        assert sorted(shelf.above(least)) == list(range(least + 1, 10))
`;

const SUITES = {
  "a fixture for the whole session, in a package": { "__init__.py": "", "test_shelf.py": fixture("session") + TESTS },
  "a conftest.py that imports the work": { "conftest.py": fixture("function"), "test_shelf.py": TESTS },
  "two files, one with a temporary folder": {
    "test_one.py": fixture("class") + TESTS,
    "test_two.py": fixture("function", "tmp_path") + TESTS,
  },
};

it.each(Object.entries(SUITES))("tries each change on the changed work under pytest, with %s", async (_, tests) => {
  const { lab } = await labFrom(tests, { "shelf.py": SOLUTION });

  const { work } = await gradeClass(lab, { work: { "shelf.py": WORK } });

  expect(work.suspects).toEqual([{ file: "shelf.py", line: 13 }]);
});
