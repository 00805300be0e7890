import type { Assignment } from "../../assignment/assignment.ts";
import { librarySupportFor, machinesOf } from "../../languages/languages.ts";
import { releaseOf } from "../../languages/machine.ts";
import { NODE } from "../../languages/script/machine.ts";

/** `npm install` brings only the libraries that the kit's package.json lists. */
const installing = (assignment: Assignment): string[] =>
  librarySupportFor(assignment).flatMap(({ installCommand, inKit }) =>
    installCommand && !inKit(assignment).dependencies
      ? [`- run: ${installCommand(assignment)}`, `  working-directory: .gradehound/cases/${assignment.name}/lib`]
      : [],
  );

const setUp = (assignment: Assignment): string =>
  machinesOf(assignment.languages)
    .flatMap((machine) => machine.tools?.workflowStep(releaseOf(machine, assignment), assignment) ?? [])
    .concat(installing(assignment))
    .map((line) => `\n      ${line}`)
    .join("");

/** Sets up every language that the assignment accepts, since a student may switch from the kit's language. */
export const workflow = (assignment: Assignment): string => `name: Check

on: [push, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: check-\${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${releaseOf(NODE, assignment)}${setUp(assignment)}
      - run: npm install --ignore-scripts --no-audit --no-fund
      # To pass with less than full marks: npm test -- --min-score 80
      - run: npm test
`;
