import { onExit } from "signal-exit";

/** Clean-ups that are due, oldest first. */
const pending = new Set<() => void>();
let stopWatching: (() => void) | undefined;

/** Calls `cleanUp` when `work` ends, or before that if this process exits or a signal ends it. */
export async function withCleanUp<Result>(cleanUp: () => void, work: () => Promise<Result>): Promise<Result> {
  pending.add(cleanUp);
  stopWatching ??= onExit(() => {
    // Newest first: a process has to end before its directory goes.
    for (const due of [...pending].reverse()) due();
  });
  try {
    return await work();
  } finally {
    try {
      cleanUp();
    } finally {
      pending.delete(cleanUp);
      if (pending.size === 0) {
        stopWatching?.();
        stopWatching = undefined;
      }
    }
  }
}
