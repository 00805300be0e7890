import type { Assignment } from "../../assignment/assignment.ts";
import { librarySupportFor, machinesOf } from "../../languages/languages.ts";
import { releaseOf } from "../../languages/machine.ts";
import { NODE } from "../../languages/script/machine.ts";
import type { Visibility } from "./results.ts";

/** The checker's folder in the zip. */
export const CHECKER = "gradehound";

const NODE_HOME = "/opt/gradehound-node";

const packagesFor = (assignment: Assignment): string[] => [
  // Node links to libatomic from version 25.
  ...["ca-certificates", "curl", "libatomic1"],
  ...machinesOf(assignment.languages).flatMap(
    (machine) => machine.tools?.ubuntuPackage(releaseOf(machine, assignment)) ?? [],
  ),
];

// An assignment's name is letters, digits and dashes, so it needs no quoting.
const installing = (assignment: Assignment): string =>
  librarySupportFor(assignment)
    .flatMap(({ installCommand }) => installCommand?.(assignment) ?? [])
    .map((command) => `(cd cases/${assignment.name}/lib && ${command})\n`)
    .join("");

export const setupScript = (assignment: Assignment): string => `#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
umask 022
cd /autograder/source/${CHECKER}

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install --yes --no-install-recommends ${packagesFor(assignment).join(" ")}

# Ubuntu's own Node is too old.
case "$(uname -m)" in
  aarch64) processor=arm64 ;;
  *) processor=x64 ;;
esac
download() {
  curl --fail --silent --show-error --location --retry 3 --output "$1" "https://nodejs.org/dist/latest-v${releaseOf(NODE, assignment)}.x/$1"
}
mkdir -p ${NODE_HOME}
(
  cd ${NODE_HOME}
  download SHASUMS256.txt
  archive=$(grep --only-matching "node-v[0-9.]*-linux-$processor.tar.gz" SHASUMS256.txt)
  download "$archive"
  sha256sum --check --ignore-missing SHASUMS256.txt
  tar --extract --file "$archive" --strip-components 1 --no-same-owner
  rm "$archive"
)
export PATH="${NODE_HOME}/bin:$PATH"

npm install --ignore-scripts --no-audit --no-fund
${installing(assignment)}node dist/gradehound.js gradescope-setup ${assignment.name}
`;

export const runScript = ({ name }: Assignment, marks: Visibility): string => `#!/usr/bin/env bash
# Gradescope runs this as root for each submission. If it writes no results.json, that is an autograder failure.
set -euo pipefail
cd "$(dirname "$0")"
export PATH="${NODE_HOME}/bin:$PATH"

mkdir -p results
rm -f results/results.json
# The submission runs as another user. It must read nothing here: submission_metadata.json holds earlier results.
chmod 700 . source results
exec node source/${CHECKER}/dist/gradehound.js gradescope-run ${name} "$PWD" ${marks}
`;
