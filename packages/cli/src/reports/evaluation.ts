import { type Evaluation, formatShare, type Rate, type Rates, type RemovalRate } from "@guarded/review";
import { columns } from "./layout.js";

type Row = string[];

export function formatEvaluation({ detection, false_alarms: alarms, removal }: Evaluation): string[] {
  const rows: Row[] = [];
  if (detection.all.rows > 0) {
    const bySource = Object.entries(detection.by_source).flatMap(([source, styles]) =>
      Object.entries(styles).map(([style, rate]) => [`${source} (${style})`, rate]),
    );
    rows.push(
      ["Injections", "rows", "caught", "rate"],
      rateRow("  all", detection.all),
      rateRow("  all, with each style as a source", detection.all_sources_and_styles),
      ...rateGroup("by style", detection.by_style),
      ...rateGroup("by source", Object.fromEntries(bySource)),
      ...rateGroup("explicit, by language", detection.explicit_by_language),
      ...rateGroup("explicit, by kind", detection.explicit_by_kind),
      [],
    );
  }
  if (Object.keys(alarms.by_source).length > 0) {
    rows.push(
      ["False alarms", "rows", "flagged", "rate"],
      rateRow("  ordinary text", alarms.ordinary),
      ...rateGroup("counted apart", alarms.apart),
      ...rateGroup("ordinary, by kind", alarms.ordinary_by_kind),
      ...rateGroup("by source", alarms.by_source),
      [],
    );
  }
  if (removal.all.rows > 0) {
    rows.push(
      ["Removal, where caught", "rows", "payload gone", "carrier kept"],
      removalRow("  all", removal.all),
      ...Object.entries(removal.by_source).map(([source, rate]) => removalRow(`    ${source}`, rate)),
      [],
    );
  }
  return [...columns(rows, "figures"), "Rates are averages over sources, so they can differ from flagged / rows."];
}

function rateGroup(title: string, rates: Rates): Row[] {
  const rows = Object.entries(rates).map(([name, rate]) => rateRow(`    ${name}`, rate));
  return rows.length === 0 ? [] : [[`  ${title}`], ...rows];
}

function rateRow(name: string, { rows, flagged, rate }: Rate): Row {
  return [name, String(rows), String(flagged), formatShare(rate)];
}

function removalRow(name: string, { rows, payload_gone, carrier_kept }: RemovalRate): Row {
  return [name, String(rows), formatShare(payload_gone), formatShare(carrier_kept)];
}
