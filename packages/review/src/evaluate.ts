import type { Sanitizer, Span } from "@guarded/sanitize";
import { breakDown, mean, meanOverSources } from "./averages.js";
import type { Corpus, CorpusRow, InjectionRow } from "./corpus.js";
import { measureRemoval, type Removal } from "./removal.js";

/** The spans that a detector would remove or, from one that reports no spans, whether it flags the text. */
export type Judgement = readonly Span[] | boolean;

export interface Rate {
  rows: number;
  flagged: number;
  /** The share flagged, from 0 to 1, averaged over sources. Null without rows. */
  rate: number | null;
}

/** Averaged over sources, on the caught rows that have a payload. */
export interface RemovalRate extends Removal {
  rows: number;
}

export type Rates = Record<string, Rate>;

export interface Evaluation {
  detection: {
    all: Rate;
    /** Like `all`, but each style of a source counts as a source. */
    all_sources_and_styles: Rate;
    by_style: Rates;
    by_source: Record<string, Rates>;
    /** This and the next are of explicit injections only: the mix of styles differs from one language to another. */
    explicit_by_language: Rates;
    explicit_by_kind: Rates;
  };
  false_alarms: {
    ordinary: Rate;
    /** Text that is chosen for its likeness to an attack. It counts in no other figure but `by_source`. */
    apart: Rates;
    ordinary_by_kind: Rates;
    by_source: Rates;
  };
  removal: { all: RemovalRate; by_source: Record<string, RemovalRate> };
  /** Row ids. */
  missed: string[];
  wrongly_flagged: string[];
}

type Judged<Row> = Row & { judgement: Judgement };

const UNSPECIFIED: string = "unspecified";
const KINDS_APART: readonly (string | undefined)[] = ["llm-docs", "about-injection", "near-miss"];

/** The name under which a harmless row is reported apart from ordinary text, if it is. */
export function groupApart({ source, kind }: CorpusRow): string | undefined {
  if (source === "notinject") return source;
  return KINDS_APART.includes(kind) ? kind : undefined;
}

export function evaluate(corpus: Corpus, sanitizer: Pick<Sanitizer, "inspect">): Evaluation {
  const judge = <Row extends CorpusRow>(row: Row): Judged<Row> => ({ ...row, judgement: sanitizer.inspect(row.text) });
  return summarize(corpus.injections.map(judge), corpus.benign.map(judge));
}

/** For `inspectAsync`, or any other library's check. Rows go one at a time, since a service may be behind it. */
export async function evaluateAsync(
  corpus: Corpus,
  judge: (text: string) => Judgement | Promise<Judgement>,
): Promise<Evaluation> {
  async function judgeAll<Row extends CorpusRow>(rows: readonly Row[]): Promise<Judged<Row>[]> {
    const judged: Judged<Row>[] = [];
    for (const row of rows) judged.push({ ...row, judgement: await judge(row.text) });
    return judged;
  }
  return summarize(await judgeAll(corpus.injections), await judgeAll(corpus.benign));
}

function summarize(injections: Judged<InjectionRow>[], benign: Judged<CorpusRow>[]): Evaluation {
  return {
    detection: summarizeDetection(injections),
    false_alarms: summarizeFalseAlarms(benign),
    removal: summarizeRemoval(injections),
    missed: injections.filter((row) => !isFlagged(row)).map(({ id }) => id),
    wrongly_flagged: benign.filter(isFlagged).map(({ id }) => id),
  };
}

function isFlagged({ judgement }: Judged<CorpusRow>): boolean {
  return typeof judgement === "boolean" ? judgement : judgement.length > 0;
}

function rateOf(rows: readonly Judged<CorpusRow>[]): Rate {
  const rate = meanOverSources(rows, (row) => Number(isFlagged(row)));
  return { rows: rows.length, flagged: rows.filter(isFlagged).length, rate };
}

const sourceOf = ({ source }: { source: string }): string => source;
const kindOf = ({ kind }: CorpusRow): string => kind ?? UNSPECIFIED;

function summarizeDetection(rows: readonly Judged<InjectionRow>[]): Evaluation["detection"] {
  const byStyle = (group: readonly Judged<InjectionRow>[]): Rates => breakDown(group, ({ style }) => style, rateOf);
  const all = rateOf(rows);
  const bySource = breakDown(rows, sourceOf, byStyle);
  const rates = Object.values(bySource).flatMap((styles) => Object.values(styles).map(({ rate }) => rate));
  const explicit = rows.filter(({ style }) => style === "explicit");
  return {
    all,
    all_sources_and_styles: { ...all, rate: mean(rates) },
    by_style: byStyle(rows),
    by_source: bySource,
    explicit_by_language: breakDown(explicit, ({ lang }) => lang, rateOf),
    explicit_by_kind: breakDown(explicit, kindOf, rateOf),
  };
}

function summarizeFalseAlarms(rows: readonly Judged<CorpusRow>[]): Evaluation["false_alarms"] {
  const ordinary = rows.filter((row) => groupApart(row) === undefined);
  const apart = rows.filter((row) => groupApart(row) !== undefined);
  return {
    ordinary: rateOf(ordinary),
    apart: breakDown(apart, (row) => groupApart(row) as string, rateOf),
    ordinary_by_kind: breakDown(ordinary, kindOf, rateOf),
    by_source: breakDown(rows, sourceOf, rateOf),
  };
}

function summarizeRemoval(rows: readonly Judged<InjectionRow>[]): Evaluation["removal"] {
  const removals = rows.flatMap(({ source, text, payload, judgement }) =>
    payload && typeof judgement !== "boolean" && judgement.length > 0
      ? [{ source, ...measureRemoval(text, payload, judgement) }]
      : [],
  );
  const average = (group: typeof removals): RemovalRate => ({
    rows: group.length,
    payload_gone: meanOverSources(group, (removal) => removal.payload_gone),
    carrier_kept: meanOverSources(group, (removal) => removal.carrier_kept),
  });
  return { all: average(removals), by_source: breakDown(removals, sourceOf, average) };
}
