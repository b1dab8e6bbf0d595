import type { PolicyConfig } from "@guarded/policy";
import type { Sanitizer } from "@guarded/sanitize";
import type { Fields } from "../guard/fields.js";

export type HookHostName = "claude-code" | "gemini";

/** The JSON object for the host to read on standard output. An empty one decides nothing. */
export type HookAnswer = Record<string, unknown>;

export interface HookOptions {
  role?: string;
  policy?: PolicyConfig;
  /** Files that no role may change. */
  protect?: readonly string[];
  /** A function is called only for an event that has text to sanitize. */
  sanitizer?: Sanitizer | (() => Promise<Sanitizer>);
  /** Files and folders whose content passes unfiltered. A relative one starts at the project's folder. */
  trustedPaths?: readonly string[];
  /** Texts that pass wherever they appear word for word. Called only for a result with findings. */
  trustedTexts?: () => readonly string[];
  /** Where conversations are remembered. Defaults to `guarded/hooks` in the user's state folder. */
  stateFolder?: string;
  timeoutMs?: number;
}

/** `failed` is a tool's error that the host does not let a hook replace. */
export type Stage = "prompt" | "before" | "after" | "failed";

export interface HookEvent {
  stage: Stage;
  conversation: string;
  cwd: string;
  /** The project's folder, which stays put when the agent changes directory. */
  project: string;
  /** Empty for a prompt. */
  tool: string;
  input: Fields;
  /** The user's message, or what the tool gave. */
  content: unknown;
}

/** One agent program's hook format. */
export interface HookHost {
  /** By `hook_event_name`, with the field that holds the content. */
  events: Readonly<Record<string, { stage: Stage; field?: string }>>;
  projectVariable: string;
  /** Tells what the user typed from what the host attached to it. */
  splitPrompt(prompt: string, raw: Fields): { typed?: string; attached?: string };
  /** The part of a result that the model will read, or `undefined` if no outsider wrote any of it. */
  shown(event: HookEvent): unknown;
  /** Matches the text that the host itself puts around this tool's output. It has one group, around the whole. */
  wrapper?(tool: string): RegExp | undefined;
  /** Files that the result names as its source, beyond those in the call's arguments. */
  sources?(event: HookEvent): string[];
  object(decision: "ask" | "deny", reason: string): HookAnswer;
  replace(event: HookEvent, clean: unknown, notice: string): HookAnswer;
  withhold(event: HookEvent, reason: string): HookAnswer;
}
