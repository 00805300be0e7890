import { constants } from "node:os";
import { type ARCHITECTURES, FAKED, FREE, GUARDED, type Numbers } from "./system-calls.ts";

/** Classic BPF: what to do, how far to skip if a test passes and if it fails, and a constant. */
type Instruction = [code: number, passed: number, failed: number, constant: number];

const { EACCES, EAGAIN, EINVAL, ENOSYS, ENOTTY, EPERM } = constants.errno;
const [NUMBER_OFFSET, ARCHITECTURE_OFFSET, ARGUMENTS_OFFSET] = [0, 4, 16];

/** Stands for the process's own id, which only the launcher knows. */
export const OWN_PID = 0x7e1f7e1f;

const load = (offset: number): Instruction => [0x20, 0, 0, offset];
const keepBits = (mask: number): Instruction => [0x54, 0, 0, mask];
const ifEqual = (value: number, passed: number, failed: number): Instruction => [0x15, passed, failed, value];
const failWith = (errno: number): Instruction => [0x06, 0, 0, 0x0005_0000 + errno];
const ALLOW: Instruction = [0x06, 0, 0, 0x7fff_0000];

function onlyIf(argument: number, values: readonly number[], errno: number, mask = 0xffff_ffff): Instruction[] {
  const tests = values.map((value, i) => ifEqual(value, values.length - i, 0));
  return [load(ARGUMENTS_OFFSET + 8 * argument), keepBits(mask), ...tests, failWith(errno), ALLOW];
}

const O = { RDONLY: 0, WRONLY: 1, RDWR: 2, ACCMODE: 3, TRUNC: 0x200 };
const CLONE = { VM: 0x100, FILES: 0x400, THREAD: 0x10000 };
const FCNTL = { DUPFD: 0, GETFD: 1, SETFD: 2, GETFL: 3, SETFL: 4, GETLK: 5, SETLK: 6, SETLKW: 7, DUPFD_CLOEXEC: 1030 };
const IOCTL = { FIONREAD: 0x541b, FIONBIO: 0x5421, FIOCLEX: 0x5451 };
const PRCTL = { SET_NAME: 15, GET_NAME: 16 };
const THREAD = CLONE.VM | CLONE.FILES | CLONE.THREAD;

/** Landlock checks the mode that a file is opened in, but Linux truncates in any mode. */
const truncateOnlyIfWritable = (flags: number): Instruction[] =>
  onlyIf(flags, [O.RDONLY, O.WRONLY, O.RDWR, O.WRONLY | O.TRUNC, O.RDWR | O.TRUNC], EACCES, O.ACCMODE | O.TRUNC);

const GUARDS: Record<keyof typeof GUARDED, Instruction[]> = {
  open: truncateOnlyIfWritable(1),
  openat: truncateOnlyIfWritable(2),
  // With threads but no second process, nothing can outlive the one that we end.
  clone: onlyIf(0, [THREAD], EAGAIN, THREAD),
  fork: [failWith(EAGAIN)],
  vfork: [failWith(EAGAIN)],
  kill: onlyIf(0, [OWN_PID], EPERM),
  tgkill: onlyIf(0, [OWN_PID], EPERM),
  prlimit64: onlyIf(0, [0], EPERM),
  // Either of these could otherwise have the kernel signal another process.
  fcntl: onlyIf(1, Object.values(FCNTL), EINVAL),
  ioctl: onlyIf(1, Object.values(IOCTL), ENOTTY),
  prctl: onlyIf(0, Object.values(PRCTL), EINVAL),
  // Python's asyncio wakes itself through a pair of sockets. The last argument is the length of an address.
  sendto: onlyIf(5, [0], EACCES),
};

/** The filter, four numbers to an instruction. An unlisted call seems not to exist, so the C library tries an older one. */
export function seccompFilter({ column, audit }: (typeof ARCHITECTURES)[string]): number[] {
  const rule = (numbers: Numbers, verdict: Instruction[]): Instruction[] => {
    const number = numbers[column];
    return number === undefined ? [] : [ifEqual(number, 0, verdict.length), ...verdict];
  };
  return [
    ...[load(ARCHITECTURE_OFFSET), ifEqual(audit, 1, 0), failWith(ENOSYS), load(NUMBER_OFFSET)],
    ...Object.values(FREE).flatMap((numbers) => rule(numbers, [ALLOW])),
    ...Object.values(FAKED).flatMap((numbers) => rule(numbers, [failWith(0)])),
    ...Object.entries(GUARDS).flatMap(([name, guard]) => rule(GUARDED[name as keyof typeof GUARDED], guard)),
    failWith(ENOSYS),
  ].flat();
}
