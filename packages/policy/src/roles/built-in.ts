import type { RoleConfig } from "./config.js";

/** One reads the web and changes nothing; the other changes files and has no network. */
export const BUILT_IN_ROLES: Readonly<Record<"searcher" | "worker", RoleConfig>> = {
  searcher: {
    tools: ["WebSearch", "WebFetch", "Read", "Grep", "Glob"],
    allowCommands: ["guarded search", "guarded fetch"],
  },
  worker: { tools: ["Read", "Grep", "Glob", "Edit", "Write", "Bash"] },
};
