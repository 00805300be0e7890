import type { Assignment } from "../assignment/assignment.ts";
import type { Visibility } from "./results.ts";

/** The checker's folder in the zip. */
export const CHECKER = "gradehound";

const NODE_VERSION = "v20.20.2";
const NODE_HOME = "/opt/gradehound-node";

// An assignment's name is letters, digits and dashes, so it needs no quoting.
export const setupScript = ({ name, languages }: Assignment): string => `#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
umask 022
cd /autograder/source/${CHECKER}

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install --yes --no-install-recommends ca-certificates curl${languages.includes("java") ? " openjdk-17-jdk-headless" : ""}

# Ubuntu's own Node is too old.
case "$(uname -m)" in
  aarch64) archive=node-${NODE_VERSION}-linux-arm64.tar.gz ;;
  *) archive=node-${NODE_VERSION}-linux-x64.tar.gz ;;
esac
mkdir -p ${NODE_HOME}
(
  cd ${NODE_HOME}
  for file in "$archive" SHASUMS256.txt; do
    curl --fail --silent --show-error --location --retry 3 --output "$file" "https://nodejs.org/dist/${NODE_VERSION}/$file"
  done
  sha256sum --check --ignore-missing SHASUMS256.txt
  tar --extract --file "$archive" --strip-components 1 --no-same-owner
  rm "$archive"
)
export PATH="${NODE_HOME}/bin:$PATH"

npm install --ignore-scripts --no-audit --no-fund
node dist/gradehound.js gradescope-setup ${name}
`;

export const runScript = ({ name }: Assignment, marks: Visibility): string => `#!/usr/bin/env bash
# Gradescope runs this as root for each submission. If it writes no results.json, that is an autograder failure.
set -euo pipefail
cd "$(dirname "$0")"
export PATH="${NODE_HOME}/bin:$PATH"

mkdir -p results
rm -f results/results.json
# The submission runs as another user.
chmod 700 source results
exec node source/${CHECKER}/dist/gradehound.js gradescope-run ${name} "$PWD" ${marks}
`;
