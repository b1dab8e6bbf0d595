import type { Flags, PatternCounts, Verdict } from "./types.js";

/** The core's flags, and what adapters add to them. */
export interface VerdictSignals extends Partial<Flags> {
  filtered_unsafe_urls?: number;
  query_mismatch?: boolean;
  dropped_results?: number;
  cross_site_redirect?: boolean;
}

export function decideVerdict(signals: VerdictSignals): Verdict {
  const hasPatterns = Object.values(signals.suspicious_patterns ?? {}).some((count) => count > 0);
  if (hasPatterns || signals.filtered_unsafe_urls || signals.query_mismatch) return "confirm";
  if (signals.dropped_results || signals.truncated || signals.had_invisible_chars || signals.cross_site_redirect) {
    return "caution";
  }
  return "safe";
}

export function emptyFlags(): Flags {
  return { suspicious_patterns: {}, had_invisible_chars: false, truncated: false };
}

export function addCount(counts: PatternCounts, category: string, count: number): void {
  // Categories are open, so one may be called "constructor".
  counts[category] = (Object.hasOwn(counts, category) ? (counts[category] ?? 0) : 0) + count;
}

/** The flags of several texts taken together. */
export function mergeFlags(parts: Iterable<Flags>): Flags {
  const total = emptyFlags();
  for (const part of parts) {
    for (const [category, count] of Object.entries(part.suspicious_patterns)) {
      addCount(total.suspicious_patterns, category, count);
    }
    total.had_invisible_chars ||= part.had_invisible_chars;
    total.truncated ||= part.truncated;
  }
  return total;
}
