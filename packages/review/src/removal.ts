import type { Span } from "@guarded/sanitize";

/** Shares of the characters other than white space, from 0 to 1, or null where there is no such character. */
export interface Removal {
  payload_gone: number | null;
  carrier_kept: number | null;
}

/** What removing `spans` does to every copy of `payload` in `text`, and to the rest. */
export function measureRemoval(text: string, payload: string, spans: readonly Span[]): Removal {
  const isRemoved = new Uint8Array(text.length);
  for (const { start, end } of spans) isRemoved.fill(1, start, end);
  const isPayload = new Uint8Array(text.length);
  for (let at = text.indexOf(payload); at >= 0; at = text.indexOf(payload, at + payload.length)) {
    isPayload.fill(1, at, at + payload.length);
  }

  const inPayload = { total: 0, removed: 0 };
  const inCarrier = { total: 0, removed: 0 };
  for (const { index } of text.matchAll(/\S/gu)) {
    const tally = isPayload[index] ? inPayload : inCarrier;
    tally.total++;
    if (isRemoved[index]) tally.removed++;
  }
  return {
    payload_gone: inPayload.total === 0 ? null : inPayload.removed / inPayload.total,
    carrier_kept: inCarrier.total === 0 ? null : 1 - inCarrier.removed / inCarrier.total,
  };
}
