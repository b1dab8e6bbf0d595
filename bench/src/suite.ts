export interface RunOptions {
  /** A corpus folder to use instead of the suite's own samples. */
  corpus: string | undefined;
  rounds: number;
  /** The names that `--only` left, out of those that the suite declares. */
  contenders: readonly string[];
  workloads: readonly string[];
}

export interface Table {
  title: string;
  header: readonly string[];
  rows: readonly (readonly string[])[];
}

/** One thing to measure. To add one, write a file in `suites` and list it in `suites/index.ts`. */
export interface Suite {
  name: string;
  contenders: readonly string[];
  workloads: readonly string[];
  run(options: RunOptions): Promise<Table>;
}

export interface Selection extends Pick<RunOptions, "contenders" | "workloads"> {
  suite: Suite;
}

/** Each name narrows its own kind (suite, contender or workload); a kind that is not named stays whole. */
export function select(suites: readonly Suite[], only: readonly string[]): Selection[] {
  const narrow = (names: readonly string[], known: readonly string[]): readonly string[] =>
    known.some((name) => only.includes(name)) ? names.filter((name) => only.includes(name)) : names;
  const suiteNames = suites.map(({ name }) => name);
  const contenders = suites.flatMap((suite) => suite.contenders);
  const workloads = suites.flatMap((suite) => suite.workloads);
  const known = new Set([...suiteNames, ...contenders, ...workloads]);
  const unknown = only.find((name) => !known.has(name));
  if (unknown !== undefined) throw new Error(`Unknown name "${unknown}". Choose from: ${[...known].join(", ")}`);
  const selections = suites
    .filter(({ name }) => narrow(suiteNames, suiteNames).includes(name))
    .map((suite) => ({
      suite,
      contenders: narrow(suite.contenders, contenders),
      workloads: narrow(suite.workloads, workloads),
    }))
    .filter((selection) => selection.contenders.length > 0 && selection.workloads.length > 0);
  if (selections.length === 0) throw new Error("No suite has all of those names");
  return selections;
}
