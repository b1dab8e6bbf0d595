import { GuardedError } from "@guarded/sanitize/url/core";
import { type Fields, isFields } from "../guard/fields.js";
import type { HookEvent, HookHost } from "./types.js";

export function readEvent(host: HookHost, raw: unknown): HookEvent {
  if (!isFields(raw)) throw malformed("is not a JSON object");
  const name = demandText(raw, "hook_event_name");
  const row = Object.hasOwn(host.events, name) ? host.events[name] : undefined;
  // Most likely the other host's, whose answers this one would ignore.
  if (!row) throw malformed(`is none of ${Object.keys(host.events).join(", ")}`);
  const { stage, field } = row;
  if (field !== undefined && raw[field] === undefined) throw malformed(`has no ${field}`);
  if (stage === "prompt" && typeof raw.prompt !== "string") throw malformed("has no prompt");
  if (stage === "before" && !isFields(raw.tool_input)) throw malformed("has no tool_input");
  const cwd = typeof raw.cwd === "string" ? raw.cwd : process.cwd();
  return {
    stage,
    conversation: typeof raw.session_id === "string" ? raw.session_id : "",
    cwd,
    project: process.env[host.projectVariable] || cwd,
    tool: stage === "prompt" ? "" : demandText(raw, "tool_name"),
    input: isFields(raw.tool_input) ? raw.tool_input : {},
    content: field && raw[field],
  };
}

function demandText(raw: Fields, field: string): string {
  const value = raw[field];
  if (typeof value === "string" && value !== "") return value;
  throw malformed(`has no ${field}`);
}

function malformed(fault: string): GuardedError {
  return new GuardedError("invalid_hook_event", `The hook's input ${fault}.`);
}
