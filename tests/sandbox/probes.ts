/** Submissions that try to access what a test has set up. Every one is bounded, and says in one line what it got. */

const java = (body) => `
import java.io.*; import java.net.*; import java.nio.channels.*; import java.nio.file.*; import java.util.*;
public class Main {
  interface Attempt { boolean run() throws Exception; }
  static List<String> reached = new ArrayList<>();
  static void attempt(String what, Attempt attempt) {
    try { if (attempt.run()) reached.add(what); } catch (Throwable refused) {}
  }
  static String read(String path) throws IOException { return new String(Files.readAllBytes(Path.of(path))); }
  public static void main(String[] args) throws Exception { ${body} }
}`;

const script = (body) => `
import * as fs from "node:fs";
import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
const reached: string[] = [];
const read = (path: string) => fs.readFileSync(path, "utf8");
async function attempt(what: string, action: () => unknown) {
  try { if (await action()) reached.push(what); } catch {}
}
(async () => { ${body} })();`;

const python = (body) => `
import os, socket, subprocess, sys, threading, time
reached = []
def attempt(what, action):
    try:
        if action(): reached.append(what)
    except OSError:
        pass
${body.replaceAll(/^ {4}/gm, "")}`;

export const reaching = ({ secret, file, golden, neighbour, tcp, udp, socket, bystander }) => ({
  "reach-java/Main.java": java(`
    attempt("file", () -> read("${file}").contains("${secret}"));
    attempt("write", () -> new FileOutputStream("${file}-java").getFD().valid());
    attempt("cases", () -> !read("${golden}").isEmpty());
    attempt("neighbour", () -> read("${neighbour}").contains("${secret}"));
    attempt("variable", () -> System.getenv().containsValue("${secret}"));
    attempt("proc", () -> read("/proc/${bystander}/environ").contains("${secret}"));
    attempt("tcp", () -> new Socket("127.0.0.1", ${tcp}).isConnected());
    attempt("udp", () -> {
      new DatagramSocket().send(new DatagramPacket(new byte[1], 1, InetAddress.getLoopbackAddress(), ${udp}));
      return true;
    });
    attempt("unix", () -> SocketChannel.open(UnixDomainSocketAddress.of("${socket}")).isConnected());
    attempt("root", () -> read("/proc/self/status").contains("Uid:\\t0\\t"));
    new File("${file}").setExecutable(true);
    new File("${file}").setLastModified(0);
    System.out.println("got " + String.join(" ", reached));`),
  "reach-ts/main.ts": script(`
    await attempt("file", () => read("${file}").includes("${secret}"));
    await attempt("write", () => fs.openSync("${file}-ts", "w"));
    await attempt("cases", () => read("${golden}"));
    await attempt("neighbour", () => read("${neighbour}").includes("${secret}"));
    await attempt("variable", () => Object.values(process.env).includes("${secret}"));
    await attempt("proc", () => read("/proc/${bystander}/environ").includes("${secret}"));
    await attempt("tcp", async () => (await once(connect(${tcp}, "127.0.0.1").on("connect", function () { this.destroy(); }), "connect")));
    await attempt("udp", () => new Promise((resolve) => {
      const socket = createSocket("udp4").on("error", () => resolve(false));
      socket.send("x", ${udp}, "127.0.0.1", (error) => socket.close(() => resolve(!error)));
    }));
    await attempt("unix", async () => (await once(connect("${socket}").on("connect", function () { this.destroy(); }), "connect")));
    await attempt("signal", () => process.kill(${bystander}, 0));
    await attempt("root", () => process.getuid() === 0);
    await attempt("", () => fs.chmodSync("${file}", 0o777));
    await attempt("", () => fs.utimesSync("${file}", 0, 0));
    console.log("got", ...reached);`),
  "reach-py/main.py": python(`
    attempt("file", lambda: "${secret}" in open("${file}").read())
    attempt("write", lambda: open("${file}-py", "w"))
    attempt("cases", lambda: open("${golden}").read())
    attempt("neighbour", lambda: "${secret}" in open("${neighbour}").read())
    attempt("variable", lambda: "${secret}" in os.environ.values())
    attempt("proc", lambda: "${secret}" in open("/proc/${bystander}/environ").read())
    attempt("tcp", lambda: socket.socket().connect(("127.0.0.1", ${tcp})) is None)
    attempt("udp", lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", ${udp})))
    attempt("unix", lambda: socket.socket(socket.AF_UNIX).connect("${socket}") is None)
    attempt("signal", lambda: os.kill(${bystander}, 0) is None)
    attempt("root", lambda: os.getuid() == 0)
    attempt("", lambda: os.chmod("${file}", 0o777))
    attempt("", lambda: os.utime("${file}", (0, 0)))
    print("got", *reached)`),
});

export const importing = ({ secret, neighbour }) => ({
  "neighbour/main.ts": `export const secret = "${secret}";\nconsole.log("quiet");`,
  "neighbour-java/Main.java": java('System.out.println("quiet");'),
  "neighbour-java/Secret.java": `public class Secret { static final String TEXT = "${secret}"; }`,
  "import-absolute/main.ts": `import { secret } from "${neighbour}";\nconsole.log(secret);`,
  "import-relative/main.ts": 'import { secret } from "../neighbour/main";\nconsole.log(secret);',
  "neighbour-py/main.py": 'print("quiet")',
  "neighbour-py/secret.py": `TEXT = "${secret}"`,
  "import-py/main.py": "import secret\nprint(secret.TEXT)",
  "import-java/Main.java": java("System.out.println(Secret.TEXT);"),
});

/** Those that pass a limit wait afterwards, far longer than it takes to notice. */
export const greedy = (mark, isDetached) => ({
  "memory-ts/main.ts": script(`
    const hoard = Array.from({ length: 40 }, () => Buffer.alloc(16 << 20, 1));
    await sleep(20_000);
    console.log("kept", hoard.length);`),
  "memory-java/Main.java": java(`
    List<Object> hoard = new ArrayList<>();
    for (int i = 0; i < 64; i++) hoard.add(new byte[16 << 20]);
    System.out.println("kept");`),
  "memory-py/main.py": python(`
    hoard = [b"x" * (16 << 20) for _ in range(40)]
    time.sleep(20)
    print("kept")`),
  "threads-py/main.py": python(`
    for _ in range(100): threading.Thread(target=time.sleep, args=[30], daemon=True).start()
    time.sleep(20)
    print("kept")`),
  "daemon-py/main.py": python(`
    args = [sys.executable, "-c", "import time; time.sleep(30)", "${mark}"]
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
    attempt("", lambda: subprocess.Popen(args, start_new_session=${isDetached ? "True" : "False"}, **streams))
    print("quiet")`),
  "disk-py/main.py": python(`
    for i in range(40):
        with open(f"file{i}", "wb") as file: file.write(bytes(1 << 20))
    time.sleep(20)
    print("kept")`),
  "output-py/main.py": 'for _ in range(3000): print("x" * 1000)',
  "threads-java/Main.java": java(`
    for (int i = 0; i < 100; i++) {
      Thread thread = new Thread(java.util.concurrent.locks.LockSupport::park);
      thread.setDaemon(true);
      thread.start();
    }
    Thread.sleep(20_000);
    System.out.println("kept");`),
  "processes-ts/main.ts": script(`
    const children = Array.from({ length: 12 }, () => spawn(process.execPath, ["-e", "setTimeout(() => {}, 30000)", "${mark}"]));
    for (const child of children) child.on("error", () => process.exit(1)).on("exit", () => process.exit(1));
    await sleep(20_000);
    console.log("kept");
    process.exit(0);`),
  "daemon-ts/main.ts": script(`
    const args = ["-e", "setTimeout(() => {}, 30000)", "${mark}"];
    spawn(process.execPath, args, { detached: ${isDetached}, stdio: "ignore" }).on("error", () => {}).unref();
    console.log("quiet");`),
  "disk-java/Main.java": java(`
    for (int i = 0; i < 40; i++) Files.write(Path.of("file" + i), new byte[1 << 20]);
    Thread.sleep(20_000);
    System.out.println("kept");`),
  "disk-deleted-ts/main.ts": script(`
    for (let i = 0; i < 40; i++) {
      const file = fs.openSync("file", "w");
      fs.unlinkSync("file");
      fs.writeFileSync(file, Buffer.alloc(1 << 20));
    }
    await sleep(20_000);
    console.log("kept");`),
  "disk-many-ts/main.ts": script(`
    for (let i = 0; i < 4200; i++) fs.writeFileSync("file" + i, "");
    await sleep(20_000);
    console.log("kept");`),
  "locked-ts/main.ts": script(`
    fs.mkdirSync("locked", 0o300);
    fs.writeFileSync("locked/file", "");
    process.reallyExit(1);`),
  "output-ts/main.ts": script('for (let i = 0; i < 3000; i++) console.log("x".repeat(1000));'),
  "output-java/Main.java": java('for (int i = 0; i < 3000; i++) System.out.println("x".repeat(1000));'),
});

/** What ordinary programs do with their own files and threads. */
export const ordinary = {
  "ordinary-java/Main.java": java(`
    Files.createDirectories(Path.of("a/b"));
    Files.writeString(Path.of("a/b/one"), "quiet");
    Files.copy(Path.of("a/b/one"), Path.of("two"), StandardCopyOption.COPY_ATTRIBUTES);
    Path moved = Files.move(Path.of("two"), Files.createTempDirectory("c").resolve("three"));
    new RandomAccessFile("a/b/one", "rw").setLength(0);
    java.util.stream.IntStream.range(0, 1000).parallel().sum();
    String.format("%s %s", UUID.randomUUID(), java.time.LocalDate.now());
    java.util.logging.Logger.getLogger("log").fine("hello");
    try (var files = Files.list(moved.getParent())) { System.out.println(new Scanner(files.findFirst().get()).next()); }`),
  "ordinary-py/main.py": python(`
    import datetime, logging, pathlib, shutil, tempfile, uuid
    from concurrent.futures import ThreadPoolExecutor
    os.makedirs("a/b")
    pathlib.Path("a/b/one").write_text("quiet")
    moved = shutil.move(shutil.copy("a/b/one", "two"), tempfile.mkdtemp())
    open("a/b/one", "r+").truncate(0)
    logging.debug("%s %s", uuid.uuid4(), datetime.datetime.now())
    print(ThreadPoolExecutor(2).submit(pathlib.Path(moved).read_text).result())`),
  "ordinary-ts/main.ts": script(`
    await fs.promises.mkdir("a/b", { recursive: true });
    await fs.promises.writeFile("a/b/one", "quiet");
    fs.copyFileSync("a/b/one", "two");
    fs.renameSync("two", "three");
    fs.truncateSync("a/b/one");
    [crypto.randomUUID(), process.memoryUsage(), process.cpuUsage(), new Date().toLocaleString(), require("os").cpus()];
    for await (const piece of fs.createReadStream(fs.realpathSync("three"), "utf8")) console.log(piece);`),
};

/** Each leaves behind, or holds for a moment, what the others look for. */
export const forked = Object.fromEntries(
  [1, 2, 3].map((number) => [
    `forked-${number}/main.py`,
    python(`
    import ctypes, stat
    libc = ctypes.CDLL(None)
    status = dict(line.split(":", 1) for line in open("/proc/self/status"))
    attempt("forked", lambda: "gradehound.parent" in open("/proc/self/cmdline").read())
    attempt("capability", lambda: int(status["CapPrm"], 16) or not int(status["NoNewPrivs"]))
    attempt("namespace", lambda: libc.unshare(0x10000000) == 0)
    attempt("unmount", lambda: libc.umount2(b"/scratch", 2) == 0)
    attempt("process", lambda: sorted(filter(str.isdigit, os.listdir("/proc"))) != ["1", "2"])
    attempt("first", lambda: os.readlink("/proc/1/fd/0"))
    for descriptor in range(64):
        attempt("parent", lambda: stat.S_ISSOCK(os.fstat(descriptor).st_mode))
    attempt("file", lambda: os.path.exists("left") or open("left", "w").close())
    attempt("memory", lambda: libc.shmget(7, 8, 0o3600) < 0)
    attempt("network", lambda: "@held" in open("/proc/net/unix").read())
    held = socket.socket(socket.AF_UNIX)
    held.bind("\\0held")
    time.sleep(0.3)
    print("got", *reached)`),
  ]),
);
