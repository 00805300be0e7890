import type { LanguageName } from "../plugin.ts";

const JAVA = `
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21`;

/** Other kits get by with the runner's own JDK, should a student change to Java. */
export const workflow = (language: LanguageName): string => `name: Check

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
          node-version: 22${language === "java" ? JAVA : ""}
      - run: npm install --ignore-scripts --no-audit --no-fund
      # To pass with less than full marks: npm test -- --min-score 80
      - run: npm test
`;
