import { copyWith, type Fields, fieldsOf, isFields } from "../guard/fields.js";
import { Guard, type GuardOptions } from "../guard/guard.js";
import { runTool } from "../guard/run-tool.js";

/** Guards LangChain tools: `createAgent({ model, tools: guardTools(tools) })`, or a LangGraph `ToolNode`. */
export function guardTools<const Tools extends readonly object[]>(
  tools: Tools,
  options: GuardOptions = {},
): { -readonly [Index in keyof Tools]: Tools[Index] } {
  const guard = new Guard(options);
  return tools.map((tool) => guardTool(guard, tool as Fields)) as never;
}

function guardTool(guard: Guard, tool: Fields): Fields {
  // Every tool class implements `_call`, and callbacks and event streams see only what it gives.
  // A runnable turned into a tool has just `invoke`, and a provider's own tool has neither.
  const method = ["_call", "invoke"].find((key) => typeof tool[key] === "function");
  if (method === undefined) return tool;
  const name = String(tool.name);
  const original = tool[method] as (...args: unknown[]) => unknown;

  async function clean(unsafe: unknown): Promise<unknown> {
    if (tool.responseFormat === "content_and_artifact" && Array.isArray(unsafe) && unsafe.length === 2) {
      return [await guard.result(name, unsafe[0]), unsafe[1]];
    }
    if (isFields(unsafe) && unsafe.lg_name === "Command") {
      return copyWith(unsafe, { update: await cleanUpdate(unsafe.update) });
    }
    return isFields(unsafe) && unsafe.lc_direct_tool_output ? cleanMessage(unsafe) : guard.result(name, unsafe);
  }

  /** An update is an object or a list of entries. Only its tool messages are the tool's own words to the model. */
  async function cleanUpdate(update: unknown): Promise<unknown> {
    if (Array.isArray(update)) return Promise.all(update.map(cleanUpdate));
    if (!isFields(update)) return update;
    if (update.tool_call_id !== undefined) return cleanMessage(update);
    if (Object.getPrototypeOf(update) !== Object.prototype) return update;
    return Object.fromEntries((await cleanUpdate(Object.entries(update))) as [string, unknown][]);
  }

  async function cleanMessage(message: Fields): Promise<Fields> {
    const content = await guard.result(name, message.content);
    if (content === message.content) return message;
    // A message is serialized from the arguments that made it.
    const made = message.lc_kwargs ? { lc_kwargs: { ...message.lc_kwargs, content, contentBlocks: undefined } } : {};
    return copyWith(message, { content, ...made });
  }

  return copyWith(tool, {
    [method]: (input: unknown, ...rest: unknown[]): unknown =>
      runTool(guard, {
        name,
        input: method === "invoke" && fieldsOf(input).type === "tool_call" ? fieldsOf(input).args : input,
        execute: () => original.call(tool, input, ...rest),
        clean,
      }),
  });
}
