export { type FenceOptions, fence } from "./fence.js";
export { MAX_DEPTH } from "./limits.js";
export { sanitizeJson, sanitizeJsonAsync, sanitizeValue, sanitizeValueAsync } from "./sanitize-value.js";
export { type SanitizingStream, sanitizeStream } from "./stream.js";
export type { StreamResult, TextOptions, ValueResult } from "./types.js";
