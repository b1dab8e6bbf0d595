export { HOOK_HOSTS, handleHook, refuseHook } from "./handle.js";
export { HOOK_TIMEOUT_MS, MAX_EVENT_LENGTH } from "./limits.js";
export type { HookAnswer, HookHostName, HookOptions } from "./types.js";
