import { createProvenance } from "@guarded/policy";
import { GuardedError } from "@guarded/sanitize/url/core";
import type { Fields } from "../guard/fields.js";
import { Conversation, defaultStateFolder } from "./conversation.js";
import { Deadline } from "./deadline.js";
import { readEvent } from "./event.js";
import { sourceFiles } from "./files.js";
import { claudeCode } from "./hosts/claude-code.js";
import { gemini } from "./hosts/gemini.js";
import { HOOK_TIMEOUT_MS } from "./limits.js";
import { afterTool, beforeTool, type Job, onPrompt } from "./stages.js";
import type { HookAnswer, HookEvent, HookHost, HookHostName, HookOptions, Stage } from "./types.js";

export const HOOK_HOSTS: Readonly<Record<HookHostName, HookHost>> = { "claude-code": claudeCode, gemini };

const STAGES: Readonly<Record<Stage, (job: Job) => HookAnswer | Promise<HookAnswer>>> = {
  prompt: onPrompt,
  before: beforeTool,
  after: afterTool,
  failed: afterTool,
};

/** Answers one hook event. If its check fails, the answer blocks. It throws only if the event itself is malformed. */
export async function handleHook(name: HookHostName, raw: unknown, options: HookOptions = {}): Promise<HookAnswer> {
  const host = hostNamed(name);
  const event = readEvent(host, raw);
  try {
    const conversation = conversationOf(name, event, options);
    const deadline = new Deadline(options.timeoutMs ?? HOOK_TIMEOUT_MS);
    return await STAGES[event.stage]({ host, event, raw: raw as Fields, options, conversation, deadline });
  } catch (error) {
    return refuseHook(name, raw, error, options);
  }
}

/** The answer that blocks an event whose check could not be made. */
export function refuseHook(name: HookHostName, raw: unknown, error: unknown, options: HookOptions = {}): HookAnswer {
  const host = hostNamed(name);
  const event = readEvent(host, raw);
  // Any other error's message may quote the result.
  const cause = error instanceof GuardedError ? `${error.message} (${error.code})` : "An unexpected error occurred.";
  if (event.stage === "prompt") return { decision: "block", reason: `Guarded could not record this message. ${cause}` };
  if (event.stage === "before") return host.object("deny", `Guarded could not check this call. ${cause}`);
  try {
    const provenance = createProvenance().recordUntrusted("", event.stage === "failed" ? { verdict: "confirm" } : {});
    conversationOf(name, event, options).append({ provenance, filtered: sourceFiles(host, event) });
  } catch {
    // The log may be the very thing that failed, and the result must be withheld all the same.
  }
  return host.withhold(event, `Guarded could not check this result, so it must not be used. Tell the user. ${cause}`);
}

function hostNamed(name: HookHostName): HookHost {
  if (Object.hasOwn(HOOK_HOSTS, name)) return HOOK_HOSTS[name];
  throw new GuardedError("invalid_option", `The host must be ${Object.keys(HOOK_HOSTS).join(" or ")}.`);
}

function conversationOf(name: HookHostName, event: HookEvent, { stateFolder }: HookOptions): Conversation {
  return new Conversation(stateFolder ?? defaultStateFolder(), `${name}-${event.conversation}`);
}
