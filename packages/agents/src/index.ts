export type { GuardEvent, GuardOptions } from "./guard/guard.js";
export { listFindings, notice } from "./notice.js";
