interface Progress {
  update(counts: { done: number; total: number }): void;
  end(): void;
}

/** A shorter run shows no progress. */
const QUIET_MILLISECONDS: number = 2_000;
const REDRAW_MILLISECONDS: number = 100;
const LOG_MILLISECONDS: number = 10_000;

/** On standard error: one line that is redrawn in a terminal, and a line now and then in a log. */
export function startProgress(
  unit: string,
  stream: Pick<NodeJS.WriteStream, "isTTY" | "write"> = process.stderr,
  now: () => number = Date.now,
): Progress {
  let due = now() + QUIET_MILLISECONDS;
  let drawn = 0;
  return {
    update({ done, total }) {
      if (now() < due) return;
      due = now() + (stream.isTTY ? REDRAW_MILLISECONDS : LOG_MILLISECONDS);
      const line = `guarded: ${done} of ${total} ${unit}`;
      stream.write(stream.isTTY ? `\r${line}` : `${line}\n`);
      if (stream.isTTY) drawn = line.length;
    },
    end() {
      if (drawn > 0) stream.write(`\r${" ".repeat(drawn)}\r`);
    },
  };
}
