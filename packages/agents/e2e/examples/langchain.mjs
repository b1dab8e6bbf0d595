// Prints what a scripted model is sent after it has called each tool.
import { guardTools } from "@guarded/agents/langchain";
import { createAgent, FakeToolCallingModel, tool } from "langchain";
import { z } from "zod";
import { TOOLS } from "./tools.mjs";

const tools = Object.entries(TOOLS).map(([name, run]) => tool(run, { name, description: name, schema: z.object({}) }));
const model = new FakeToolCallingModel({ toolCalls: [tools.map(({ name }) => ({ id: name, name, args: {} })), []] });

const agent = createAgent({ model, tools: guardTools(tools) });
const { messages } = await agent.invoke({ messages: [{ role: "user", content: "When does it open?" }] });
console.log(JSON.stringify(messages.filter(({ type }) => type === "tool").map(({ content }) => content)));
