import { copyWith } from "../guard/fields.js";
import { Guard, type GuardOptions } from "../guard/guard.js";

interface GuardrailData {
  toolCall: { name: string; arguments: string };
  output?: unknown;
}

interface GuardrailResult {
  behavior: { type: "allow" } | { type: "rejectContent"; message: string };
}

export interface Guardrail<Type extends string> {
  type: Type;
  name: string;
  run(data: GuardrailData): Promise<GuardrailResult>;
}

export interface Guardrails {
  toolInputGuardrails: Guardrail<"tool_input">[];
  toolOutputGuardrails: Guardrail<"tool_output">[];
}

interface Tool {
  type: string;
  inputGuardrails?: readonly unknown[];
  outputGuardrails?: readonly unknown[];
}

const ALLOW: GuardrailResult = { behavior: { type: "allow" } };

/**
 * Guards OpenAI Agents function tools: `new Agent({ name, tools: guardTools(tools) })`.
 * It adds guardrails and leaves `invoke` alone, because the SDK finds a tool's input parser by that function.
 */
export function guardTools<Tools extends readonly Tool[]>(tools: Tools, options: GuardOptions = {}): Tools {
  const { toolInputGuardrails, toolOutputGuardrails } = guardrails(options);
  return tools.map((tool) =>
    tool.type === "function"
      ? copyWith(tool, {
          inputGuardrails: [...toolInputGuardrails, ...(tool.inputGuardrails ?? [])],
          // A replacement skips the guardrails after it, so the tool's own go first.
          outputGuardrails: [...(tool.outputGuardrails ?? []), ...toolOutputGuardrails],
        })
      : tool,
  ) as never;
}

/** The same checks as options of one of the SDK's MCP servers: `new MCPServerStdio({ command, ...guardrails() })`. */
export function guardrails(options: GuardOptions = {}): Guardrails {
  const guard = new Guard(options);

  async function checkCall({ toolCall }: GuardrailData): Promise<GuardrailResult> {
    const refusal = guard.refusal(toolCall.name, readArguments(toolCall.arguments));
    return refusal ? replaceWith(refusal.message) : ALLOW;
  }

  async function cleanOutput({ toolCall, output }: GuardrailData): Promise<GuardrailResult> {
    const clean = await guard.result(toolCall.name, output);
    return Object.is(clean, output) ? ALLOW : replaceWith(clean);
  }

  return {
    toolInputGuardrails: [{ type: "tool_input", name: "guarded", run: checkCall }],
    toolOutputGuardrails: [{ type: "tool_output", name: "guarded", run: cleanOutput }],
  };
}

/** The SDK declares a string but takes the message as the output, so an object or an image keeps its shape. */
function replaceWith(output: unknown): GuardrailResult {
  return { behavior: { type: "rejectContent", message: output as string } };
}

function readArguments(written: string): unknown {
  try {
    return JSON.parse(written);
  } catch {
    return written;
  }
}
