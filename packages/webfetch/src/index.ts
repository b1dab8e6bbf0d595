export { DEFAULT_MAX_CHARS } from "./limits.js";
export type * from "./types.js";
