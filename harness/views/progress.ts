const WIDTH = 30;

interface Progress {
  advance(): void;
  finish(): void;
}

/** A bar that redraws itself at a terminal. In a log, one line says what is being done. */
export function startProgress(label: string, total: number, stream: NodeJS.WriteStream = process.stderr): Progress {
  if (!stream.isTTY) {
    stream.write(`${label} ${total} ${total === 1 ? "submission" : "submissions"}\n`);
    return { advance() {}, finish() {} };
  }
  let done = 0;
  const draw = (): void => {
    const bar = "#".repeat(Math.floor((WIDTH * done) / Math.max(1, total))).padEnd(WIDTH, "-");
    stream.write(`\r${label} [${bar}] ${done}/${total}`);
  };
  draw();
  return {
    advance() {
      done++;
      draw();
    },
    finish() {
      stream.cursorTo(0);
      stream.clearLine(0);
    },
  };
}
