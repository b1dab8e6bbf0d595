import { copyWith } from "../guard/fields.js";
import { Guard, type GuardOptions } from "../guard/guard.js";
import { runTool } from "../guard/run-tool.js";

interface Tool {
  execute?(input: unknown, options: unknown): unknown;
  toModelOutput?(options: unknown): unknown;
}

/** Guards a Vercel AI SDK tool set: `generateText({ model, tools: guardTools(tools) })`. */
export function guardTools<Tools extends Record<string, object>>(tools: Tools, options: GuardOptions = {}): Tools {
  const guard = new Guard(options);
  return Object.fromEntries(Object.entries(tools).map(([name, tool]) => [name, guardTool(guard, name, tool)])) as Tools;
}

function guardTool(guard: Guard, name: string, tool: Tool): Tool {
  const changes: Tool = {};
  if (tool.execute) {
    changes.execute = (input, options) =>
      runTool(guard, { name, input, execute: () => tool.execute?.(input, options) });
  }
  // It may decode the output, or load more text.
  if (tool.toModelOutput) {
    changes.toModelOutput = async (options) => guard.result(name, await tool.toModelOutput?.(options));
  }
  return copyWith(tool, changes);
}
