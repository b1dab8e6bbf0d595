/** One contender's work on one batch. */
export type Task<Batch> = (batch: Batch) => unknown;

/** Shorter timings are mostly timer error, so a quick task is repeated until it lasts this long. */
const MIN_MILLISECONDS = 0.5;
/** Time for the compiler to optimize each task. */
const WARM_UP_MILLISECONDS = 200;

/**
 * Other processes only ever add time, so the quick rounds are the true ones. The very quickest would also leave out
 * garbage collection, which is a real cost.
 */
export function lowerQuartile(timings: readonly number[]): number {
  return timings.toSorted((a, b) => a - b)[Math.floor((timings.length - 1) / 4)] ?? Number.NaN;
}

async function time<Batch>(task: Task<Batch>, batch: Batch, now: () => number): Promise<number> {
  const start = now();
  for (let passes = 1; ; passes++) {
    const result = task(batch);
    if (result instanceof Promise) await result;
    const elapsed = now() - start;
    if (elapsed >= MIN_MILLISECONDS) return elapsed / passes;
  }
}

/**
 * The milliseconds that each task needs for all the batches. Tasks take turns on every batch, so a busy moment falls
 * on all alike, and each batch has its own statistic, so an interruption spoils one short timing and not a round.
 */
export async function measure<Batch>(
  tasks: readonly Task<Batch>[],
  batches: readonly Batch[],
  rounds: number,
  now: () => number = () => performance.now(),
): Promise<number[]> {
  const entries = tasks.map((task) => ({ task, timings: batches.map((): number[] => []) }));
  for (const task of batches.length > 0 ? tasks : []) {
    const until = now() + WARM_UP_MILLISECONDS;
    do for (const batch of batches) await time(task, batch, now);
    while (now() < until);
  }
  for (let round = 0; round < rounds; round++) {
    // Whoever goes first finds the batch out of cache.
    const first = round % entries.length;
    const turns = [...entries.slice(first), ...entries.slice(0, first)];
    for (const [index, batch] of batches.entries()) {
      for (const { task, timings } of turns) timings[index]?.push(await time(task, batch, now));
    }
  }
  return entries.map(({ timings }) => timings.reduce((total, ofBatch) => total + lowerQuartile(ofBatch), 0));
}
