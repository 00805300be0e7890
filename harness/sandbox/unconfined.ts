import { execaSync } from "execa";
import { asNobody, SYSTEM_PATH } from "./limits.ts";
import type { Sandbox } from "./sandbox.ts";
import { sandboxInFolders } from "./working-folder.ts";

const END_WITH_US = "--pdeathsig=KILL";

/** No sandbox: the code can read whatever its user can. The limits still apply, and root is dropped. */
export function unconfined(): Sandbox {
  const wrapper = process.platform === "linux" ? setpriv() : [];
  return sandboxInFolders("none", () => wrapper);
}

/** One setpriv sets both options: unlike a second program, it can still start a Node in root's home. */
function setpriv(): string[] {
  const [, ...changeOfUser] = asNobody();
  const options = [...changeOfUser, ...(setprivTakes(END_WITH_US) ? [END_WITH_US] : [])];
  return options.length > 0 ? ["setpriv", ...options] : [];
}

const setprivTakes = (option: string): boolean =>
  !execaSync("setpriv", [option, "true"], { reject: false, env: { PATH: SYSTEM_PATH }, extendEnv: false }).failed;
