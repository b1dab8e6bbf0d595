import { isFields } from "../../guard/fields.js";
import type { HookAnswer, HookEvent, HookHost } from "../types.js";

/** The model gets a confirmation, or the user's own answer. The file that an edit's result holds is for the display. */
const UNSHOWN_TOOLS: ReadonlySet<string> = new Set(["Write", "Edit", "MultiEdit", "NotebookEdit", "AskUserQuestion"]);

/** Fields that select a result's shape. With another value, the host would drop the replacement for the original. */
const SHAPE_KEY = /^(?:.*[tT]ype|mode|status|kind|action|service_tier)$/;
const SHAPE_VALUE = /^[\w/+.-]{1,32}$/;

const WITHHELD = "[FILTERED:unchecked]";

export const claudeCode: HookHost = {
  events: {
    UserPromptSubmit: { stage: "prompt", field: "prompt" },
    PreToolUse: { stage: "before" },
    PostToolUse: { stage: "after", field: "tool_response" },
    PostToolUseFailure: { stage: "failed", field: "error" },
  },
  projectVariable: "CLAUDE_PROJECT_DIR",

  // The event also fires for turns that no person typed, such as a background task's report or a timer that the agent set.
  splitPrompt(prompt, { source = "user" }) {
    const isTyped = (source === "user" || source === "sdk") && !prompt.trimStart().startsWith("<task-notification>");
    return isTyped ? { typed: prompt } : { attached: prompt };
  },

  shown: ({ stage, tool, content }) => (stage === "after" && UNSHOWN_TOOLS.has(tool) ? undefined : content),

  object: (permissionDecision, permissionDecisionReason) => ({
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason },
  }),

  replace: answer,

  withhold: (event, reason) => answer(event, event.tool.startsWith("mcp__") ? WITHHELD : blank(event.content), reason),
};

function answer({ stage }: HookEvent, updatedToolOutput: unknown, additionalContext: string): HookAnswer {
  return {
    hookSpecificOutput:
      stage === "failed"
        ? { hookEventName: "PostToolUseFailure", additionalContext }
        : { hookEventName: "PostToolUse", updatedToolOutput, additionalContext },
  };
}

/** The same shape with no text left in it. */
function blank(value: unknown, key: string = ""): unknown {
  if (typeof value === "string")
    return value === "" || (SHAPE_KEY.test(key) && SHAPE_VALUE.test(value)) ? value : WITHHELD;
  if (Array.isArray(value)) return [];
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, blank(item, name)]));
}
