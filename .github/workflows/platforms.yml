name: Platforms

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: platforms-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  commands:
    name: ${{ matrix.os }}, Node ${{ matrix.releases.node }}, Java ${{ matrix.releases.java }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        releases:
          - { node: 20, java: 17 }
          - { node: 24, java: 25 }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.releases.node }}
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.releases.java }}
      - run: npm ci --no-audit --no-fund
      - name: check
        run: |
          node dist/gradehound.js check squirrel submissions/squirrel/java-switch-chains
          node dist/gradehound.js check squirrel submissions/squirrel/ts-shared-base-class
          node dist/gradehound.js check treasure submissions/treasure/java-records-streams
          node dist/gradehound.js check treasure submissions/treasure/js-esm-promises
      - name: check a program that reads standard input
        run: |
          node dist/gradehound.js new "$RUNNER_TEMP/console"
          node dist/gradehound.js check "$RUNNER_TEMP/console" "$RUNNER_TEMP/console/reference/typescript"
      - name: play
        run: |
          node dist/gradehound.js play squirrel cases/squirrel/public/simple-chase.txt --with reference/squirrel/java
          node dist/gradehound.js play treasure cases/treasure/public/handout.treasure cases/treasure/public/handout.positions
      - name: pack
        run: |
          node dist/gradehound.js pack squirrel submissions/squirrel/java-switch-chains --out "$RUNNER_TEMP/work.zip"
          node dist/gradehound.js check squirrel "$RUNNER_TEMP/work.zip"
      - name: kit, in a folder with a space and an accent
        run: |
          kit="$RUNNER_TEMP/café kit"
          node dist/gradehound.js kit squirrel "$kit" --language java
          cp -R submissions/squirrel/java-switch-chains/. "$kit"
          cd "$kit"
          npm install --ignore-scripts --no-audit --no-fund
          GRADEHOUND_CACHE="$RUNNER_TEMP/café cache" npm test

  docker:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker build --tag gradehound .
      - run: docker run --rm --network none gradehound doctor
