import type { UnsafeSearch } from "../types.js";
import { readAnswer, SEARCH_TOOL } from "./answer.js";
import { malformed, reportedError, searchNotRun } from "./failures.js";
import { Field } from "./field.js";

interface ToolCall {
  name: string;
  parameters: Field;
  succeeded: boolean;
}

interface Run {
  /** By `tool_id`. */
  calls: Map<string, ToolCall>;
  /** What the model wrote after its last successful call. Earlier text cannot rest on that call's result. */
  answer: string;
}

/** Reads `gemini -o stream-json`, the one format that shows the queries which really ran. */
export function readCliStream(output: string): UnsafeSearch {
  const { calls, answer } = readRun(output);
  const searches = [...calls.values()].filter((call) => call.name === SEARCH_TOOL);
  const queries = searches.filter((call) => call.succeeded).map((call) => call.parameters.get("query").string());
  if (queries.length === 0) throw searchNotRun(searches.length > 0);
  return { queries, reworded: false, results: readAnswer(answer).results };
}

function readRun(output: string): Run {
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
  if (!hasEnded) throw malformed("the stream ends before its result event, so the run was cut short");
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
      if (call && event.get("status").value === "success") {
        call.succeeded = true;
        run.answer = "";
      }
      break;
    }
    case "error":
      if (event.get("severity").value !== "warning") throw reportedError(event);
      break;
    case "result":
      if (event.get("status").value !== "success" || event.get("error").isPresent()) {
        throw reportedError(event.get("error"));
      }
      break;
  }
}
