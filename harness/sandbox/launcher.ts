import { GraderError } from "../errors.ts";
import { isRoot, NOBODY } from "./limits.ts";
import { OWN_PID, seccompFilter } from "./seccomp.ts";
import { ARCHITECTURES, FREE, GUARDED, SETUP } from "./system-calls.ts";

/** Landlock's rights on a file, or on all that is below a folder. */
export type Grant = [rights: number, path: string];

/**
 * Node cannot make a system call by its number. Perl can, with no module and no compiler.
 *
 * It uses only the rights of Landlock's first version, and leaves the rest to seccomp, so that isolation is the same
 * on every kernel. The one exception, from version 2, lets files move between the submission's own folders.
 */
const LAUNCHER = String.raw`
use strict;
my ($numbers, $filter, $user, $count) = splice @ARGV, 0, 4;
my @grants = splice @ARGV, 0, 2 * $count;
my @needed;
my %number = split /,/, $numbers;
my ($AT_FDCWD, $AT_EMPTY_PATH, $O_PATH_CLOEXEC) = (-100, 0x1000, 0x280000);
my ($SET_PDEATHSIG, $SET_SECCOMP, $SET_NO_NEW_PRIVS, $SIGKILL, $MODE_FILTER) = (1, 22, 38, 9, 2);

sub call {
  my ($name, @arguments) = @_;
  my $result = syscall $number{$name}, @arguments;
  $result >= 0 or die "$name: $!\n";
  return $result;
}
sub handle { call "openat", $AT_FDCWD, "$_[0]", $O_PATH_CLOEXEC }

# Opened while still root, since the program may be in root's home.
my $program = handle $ARGV[0];
call "prctl", $SET_NO_NEW_PRIVS, 1, 0, 0, 0;
if ($count) {
  my $version = call "landlock_create_ruleset", 0, 0, 1;
  my $handled = $version > 1 ? 0x3fff : 0x1fff;
  my $ruleset = call "landlock_create_ruleset", pack("Q", $handled), 8, 0;
  while (my ($rights, $path) = splice @grants, 0, 2) {
    next unless -e $path;
    call "landlock_add_rule", $ruleset, 1, pack("Ql", $rights & $handled, handle $path), 0;
    push @needed, $path if $path ne $ARGV[0];
  }
  call "landlock_restrict_self", $ruleset, 0;
}
if ($user) {
  call "setgroups", 0, 0;
  call $_, (0 + $user) x 3 for "setresgid", "setresuid";
  -e or die "$_ cannot be read by the user that submissions run as. Move it, or grade as a plain user.\n" for @needed;
}
call "prctl", $SET_PDEATHSIG, $SIGKILL, 0, 0, 0;

my @filter = map { $_ == ${OWN_PID} ? $$ : $_ } split /,/, $filter;
my $code = pack "(SCCL)*", @filter;
call "prctl", $SET_SECCOMP, $MODE_FILTER, pack("S x6 P", @filter / 4, $code), 0, 0;
my @variables = map { "$_=$ENV{$_}" } keys %ENV;
call "execveat", $program, "", pack("p*", @ARGV, undef), pack("p*", @variables, undef), $AT_EMPTY_PATH;
`;

/** The start of a command that gives up root and sets the seccomp filter, and Landlock too if there are grants. */
export function launcher(grants: readonly Grant[]): string[] {
  const architecture = ARCHITECTURES[process.arch];
  if (!architecture) throw new GraderError(`it is not built for ${process.arch} processors`);
  const calls = { ...SETUP, openat: GUARDED.openat, prctl: GUARDED.prctl, execveat: FREE.execveat };
  const numbers = Object.entries(calls).map(([name, both]) => [name, both[architecture.column]]);
  const settings = [numbers, seccompFilter(architecture), isRoot() ? NOBODY : 0, grants.length, ...grants.flat()];
  return ["perl", "-e", LAUNCHER, "--", ...settings.map(String)];
}
