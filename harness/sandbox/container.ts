import { launcher } from "./launcher.ts";
import type { Sandbox } from "./sandbox.ts";
import { unconfined } from "./unconfined.ts";
import { sandboxInFolders } from "./working-folder.ts";

/** For a container that holds one submission and is then thrown away: another user, and the seccomp filter. */
export const containerSandbox = (): Sandbox => sandboxInFolders("container", () => launcher([]));

/** For a container that does not allow a seccomp filter: another user only, so the network stays open. */
export const onlineContainerSandbox = (): Sandbox => ({ ...unconfined(), name: "container-with-network" });
