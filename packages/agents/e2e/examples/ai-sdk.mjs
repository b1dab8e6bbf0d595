// Prints what a scripted model is sent after it has called each tool.
import { guardTools } from "@guarded/agents/ai-sdk";
import { generateText, stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { z } from "zod";
import { TOOLS } from "./tools.mjs";

const tools = Object.fromEntries(
  Object.entries(TOOLS).map(([name, execute]) => [name, tool({ inputSchema: z.object({}), execute })]),
);
const turns = [
  Object.keys(tools).map((toolName) => ({ type: "tool-call", toolCallId: toolName, toolName, input: "{}" })),
  [{ type: "text", text: "Done." }],
];
const model = new MockLanguageModelV3({
  doGenerate: async () => ({
    content: turns.shift(),
    finishReason: { unified: turns.length > 0 ? "tool-calls" : "stop" },
    usage: { inputTokens: {}, outputTokens: {} },
    warnings: [],
  }),
});

await generateText({ model, tools: guardTools(tools), prompt: "When does it open?", stopWhen: stepCountIs(2) });
console.log(JSON.stringify(model.doGenerateCalls.at(-1).prompt.at(-1).content));
