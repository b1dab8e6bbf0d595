/** The longest text that one call accepts, in UTF-16 code units. */
export const MAX_INPUT_LENGTH: number = 50_000_000;

/** How far a pattern's words may lie from the word that wakes it, padding included. */
export const MAX_PATTERN_REACH: number = 1_000;

/** How far a directive or a forged turn extends on either side of its trigger. */
export const MAX_SPAN_REACH: number = 1_500;

/** The most context that any built-in detector needs on either side of a finding. */
export const DETECTOR_REACH: number = 2 * MAX_PATTERN_REACH + MAX_SPAN_REACH;

/** Layers of escapes, and of base64, that are decoded: `%252549` is read as `I`, and one more layer is not. */
export const MAX_DECODE_DEPTH: number = 3;

/** How often the cleaned text is checked again before a passage that keeps producing findings is dropped. */
export const MAX_RECHECKS: number = 4;
