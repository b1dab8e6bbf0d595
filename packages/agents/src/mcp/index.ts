export { guardClient } from "./client.js";
export type { McpOptions } from "./connection.js";
export type { ToolPins } from "./tool-catalog.js";
