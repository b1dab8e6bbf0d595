import type { Tool } from "../tools.js";
import type { CliAnswer } from "./answer.js";
import { malformed, reportedError, toolNotRun } from "./failures.js";
import { Field } from "./field.js";

export interface ToolCall {
  name: string;
  parameters: Field;
  succeeded: boolean;
  /** Its `tool_result` event. */
  result?: Field;
}

export interface Run {
  /** By `tool_id`. */
  calls: Map<string, ToolCall>;
  /** What the model wrote after its last successful call. Earlier text cannot rest on that call's result. */
  answer: string;
  /** The first error that the run reported. */
  error?: Field;
}

/** Reads `gemini -o stream-json`, the one format that shows the calls which really ran. */
export function readCliStream(output: string, tool: Tool): CliAnswer {
  const { calls, answer, error } = readRun(output);
  if (error) throw reportedError(error);
  const attempts = [...calls.values()].filter((call) => call.name === tool.name);
  const successes = attempts.filter((call) => call.succeeded);
  if (successes.length === 0) throw toolNotRun(tool, attempts.length > 0);
  return { answer, calledWith: successes.map((call) => call.parameters.get(tool.parameter).string()) };
}

export function readRun(output: string): Run {
  const run: Run = { calls: new Map(), answer: "" };
  let hasEnded = false;
  for (const [index, line] of output.split("\n").entries()) {
    if (line.trim() === "") continue;
    const place = `line ${index + 1}`;
    const event = Field.parse(line, `${place}: event`);
    if (!event) throw malformed(`${place} is not JSON`);
    if (hasEnded) throw malformed(`${place} comes after the run's result event`);
    applyEvent(run, event);
    hasEnded = event.get("type").value === "result";
  }
  if (!hasEnded && !run.error) throw malformed("the stream ends before its result event, so the run was cut short");
  return run;
}

/** Other types of event, such as `init`, carry nothing that is used. */
function applyEvent(run: Run, event: Field): void {
  switch (event.get("type").string()) {
    case "message":
      if (event.get("role").value === "assistant") run.answer += event.get("content").string();
      break;
    case "tool_use": {
      const id = event.get("tool_id").string();
      if (run.calls.has(id)) throw malformed("two tool calls have the same tool_id");
      // Refused calls have this event too: only their result tells them apart.
      run.calls.set(id, {
        name: event.get("tool_name").string(),
        parameters: event.get("parameters"),
        succeeded: false,
      });
      break;
    }
    case "tool_result": {
      const call = run.calls.get(event.get("tool_id").string());
      if (call) call.result = event;
      if (call && event.get("status").value === "success") {
        call.succeeded = true;
        run.answer = "";
      }
      break;
    }
    case "error":
      if (event.get("severity").value !== "warning") run.error ??= event;
      break;
    case "result":
      if (event.get("status").value !== "success" || event.get("error").isPresent()) {
        run.error ??= event.get("error");
      }
      break;
  }
}
