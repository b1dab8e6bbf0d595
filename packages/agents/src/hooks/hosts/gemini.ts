import { join } from "node:path";
import { type Fields, isFields } from "../../guard/fields.js";
import type { HookAnswer, HookHost } from "../types.js";

/** What `@file` in a message brings in follows this line. */
const ATTACHMENTS = "--- Content from referenced files ---";

const UNTRUSTED = /(^<untrusted_context(?: source="[\w-]{1,24}")?>\n|\n<\/untrusted_context>$)/;

/** Only at the very ends of a text, and only for a tool that wraps: anywhere else these tags are forged. */
const WRAPPERS: readonly (readonly [tool: RegExp, wrapper: RegExp])[] = [
  [/^(?:web_fetch|run_shell_command|read_background_output|read_mcp_resource|mcp_.+)$/, UNTRUSTED],
  [/^google_web_search$/, /(<untrusted_context>\n(?<=^Web search results for ".*":\n\n.*\n)|\n<\/untrusted_context>$)/],
  [
    /^activate_skill$/,
    /(^<activated_skill name="[\w-]{1,64}">\n {2}<instructions>\n|\n {2}<\/instructions>\n\n {2}<available_resources>\n(?![^<]*<(?!\/available_resources>\n<\/activated_skill>$))|\n {2}<\/available_resources>\n<\/activated_skill>$)/,
  ],
];

export const gemini: HookHost = {
  events: {
    BeforeAgent: { stage: "prompt", field: "prompt" },
    BeforeTool: { stage: "before" },
    AfterTool: { stage: "after", field: "tool_response" },
  },
  projectVariable: "GEMINI_PROJECT_DIR",

  splitPrompt(prompt) {
    const start = prompt.indexOf(ATTACHMENTS);
    return start < 0 ? { typed: prompt } : { typed: prompt.slice(0, start), attached: prompt.slice(start) };
  },

  shown({ tool, content }) {
    if (tool === "ask_user") return undefined;
    if (!isFields(content) || !("llmContent" in content || "error" in content)) return [content];
    const error = isFields(content.error) ? content.error.message : content.error;
    return [content.llmContent, error === content.llmContent ? undefined : error].flat().filter(Boolean);
  },

  wrapper: (tool) => WRAPPERS.find(([name]) => name.test(tool))?.[1],

  sources({ tool, content }) {
    const { llmContent, returnDisplay } = Object(content) as Fields;
    if (tool === "read_many_files")
      return [llmContent].flat().flatMap((part) => /^--- (.+) ---\n/.exec(String(part))?.[1] ?? []);
    const folder =
      tool === "activate_skill" &&
      /^Skill \*\*[\w-]+\*\* activated\. Resources loaded from `(.+)`:\n/.exec(String(returnDisplay))?.[1];
    return folder ? [join(folder, "SKILL.md")] : [];
  },

  // A question shows the user `systemMessage`, and a denial shows the model `reason`.
  object: (decision, reason) =>
    decision === "ask" ? { decision, reason, systemMessage: reason } : { decision, reason },

  replace: (_event, parts, notice) =>
    asError(`${notice} Its output follows.\n\n${(parts as unknown[]).map(textOf).join("\n")}`),

  withhold: (_event, reason) => asError(reason),
};

/** The only way to replace a result. A model that took it for a failure would repeat the call. */
function asError(text: string): HookAnswer {
  return { decision: "deny", reason: `The tool did run, so do not repeat the call. ${text}` };
}

function textOf(part: unknown): string {
  if (typeof part === "string") return part;
  const { text, inlineData } = Object(part) as Fields;
  if (typeof text === "string") return text;
  return inlineData ? "[A binary part is left out: an error can hold only text.]" : JSON.stringify(part);
}
