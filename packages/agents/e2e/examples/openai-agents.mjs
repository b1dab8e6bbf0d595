// Prints what a scripted model is sent after it has called each tool. This SDK's tools do not stream.
import { guardTools } from "@guarded/agents/openai-agents";
import { Agent, Runner, tool, Usage } from "@openai/agents";
import { z } from "zod";
import { TOOLS } from "./tools.mjs";

// By default the SDK hides an error's message from the model.
const errorFunction = (_context, error) => error.message;
const tools = ["read", "fail"].map((name) =>
  tool({ name, description: name, parameters: z.object({}), execute: TOOLS[name], errorFunction }),
);
const model = {
  async getResponse({ input }) {
    const results = input.filter(({ type }) => type === "function_call_result");
    if (results.length > 0) console.log(JSON.stringify(results));
    const calls = tools.map(({ name }) => ({ type: "function_call", callId: name, name, arguments: "{}" }));
    const content = [{ type: "output_text", text: "Done." }];
    const answer = { type: "message", role: "assistant", status: "completed", content };
    return { usage: new Usage(), output: results.length > 0 ? [answer] : calls };
  },
};

const agent = new Agent({ name: "guide", model, tools: guardTools(tools) });
await new Runner({ tracingDisabled: true }).run(agent, "When does it open?");
