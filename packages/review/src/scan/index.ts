export { applyBaseline, type Baseline, type BaselineEntry, readBaseline, writeBaseline } from "./baseline.js";
export { REASONS } from "./descriptions.js";
export { toSarif } from "./sarif.js";
export { scan } from "./scan.js";
export { helpScan } from "./threads.js";
export type * from "./types.js";
