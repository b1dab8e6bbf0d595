/** One of Gemini's two web tools. */
export interface Tool {
  /** What messages and error codes call it: `search_not_run`, `fetch_failed`. */
  action: "search" | "fetch";
  /** Its name in the CLI, and the name of its one argument. */
  name: string;
  parameter: string;
}

export const SEARCH: Tool = { action: "search", name: "google_web_search", parameter: "query" };
export const FETCH: Tool = { action: "fetch", name: "web_fetch", parameter: "prompt" };
