version: 2
updates:
  # Most of devDependencies is bundled into dist/, the archive parsers included, where no user's audit sees it.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
    open-pull-requests-limit: 10
    versioning-strategy: increase
    groups:
      # The runner of unit tests bundles parts of vitest and of jest, and the parts of each must be of one version.
      vitest:
        patterns: [vitest, "@vitest/*"]
      jest:
        patterns: [jest, "jest-*", expect]
      minor-and-patch:
        update-types: [minor, patch]
    ignore:
      # The next major of each is for Node 22 or later, and gradehound runs on Node 20.
      - { dependency-name: "@babel/*", update-types: ["version-update:semver-major"] }
      - { dependency-name: "@hono/node-server", update-types: ["version-update:semver-major"] }
      - { dependency-name: "@types/node", update-types: ["version-update:semver-major"] }
      - { dependency-name: "@vitest/*", update-types: ["version-update:semver-major"] }
      - { dependency-name: commander, update-types: ["version-update:semver-major"] }
      - { dependency-name: execa, update-types: ["version-update:semver-major"] }
      - { dependency-name: puppeteer-core, update-types: ["version-update:semver-major"] }
      - { dependency-name: vitest, update-types: ["version-update:semver-major"] }

  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
    groups:
      actions:
        patterns: ["*"]

  # Dependabot reads no tag that holds an ARG. Those tags float within a release, and change with DEFAULT_RELEASES.
  - package-ecosystem: docker
    directory: /
    schedule:
      interval: monthly
