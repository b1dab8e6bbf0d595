export { MAX_MESSAGE_BYTES } from "./lines.js";
export { type ProxyOptions, runProxy } from "./proxy.js";
export type { HttpServer, StdioServer } from "./upstream.js";
