import { createPolicy, type Policy } from "@guarded/policy";
import { type Flags, GuardedError, type Sanitizer } from "@guarded/sanitize";
import { sanitizeValueAsync, type TextOptions, type ValueResult } from "@guarded/text";
import { hasFindings, notice } from "../notice.js";

/** `source` is a tool's name or an MCP method. No event holds removed text. */
export type GuardEvent =
  | { type: "filtered"; source: string; flags: Flags }
  | { type: "denied"; source: string; reasons: string[] }
  | { type: "withheld"; source: string; code: string }
  | { type: "tool_changed"; source: string };

export interface GuardOptions {
  sanitizer?: Sanitizer;
  /** Checks each call's arguments. The default is `createPolicy()`, and `false` checks nothing. */
  policy?: Policy | false;
  role?: string;
  onEvent?(event: GuardEvent): void;
}

/** What every wrapper does around a call, whatever its framework. */
export class Guard {
  private readonly policy: Policy | false;
  private readonly textOptions: TextOptions;

  constructor(private readonly options: GuardOptions) {
    const { policy = createPolicy(), role, sanitizer } = options;
    if (role !== undefined && (policy === false || !policy.roles.includes(role))) {
      throw new GuardedError("unknown_role", "The policy has no such role.");
    }
    this.policy = policy;
    this.textOptions = { sanitizer, escapeMarkers: false };
  }

  report(event: GuardEvent): void {
    this.options.onEvent?.(event);
  }

  /** Why the call may not run, if it may not. There is nobody to ask here, so `ask` refuses as well. */
  refusal(tool: string, input: unknown, { withRole = true }: { withRole?: boolean } = {}): GuardedError | undefined {
    if (!this.policy) return undefined;
    const { decision, reasons } = this.policy.check({ role: withRole ? this.options.role : undefined, tool, input });
    if (decision === "allow") return undefined;
    this.report({ type: "denied", source: tool, reasons });
    return new GuardedError("denied_by_policy", `Guarded denied this call, and it did not run. ${reasons.join(" ")}`);
  }

  sanitize<Value>(unsafe: Value): Promise<ValueResult<Value>> {
    return sanitizeValueAsync(unsafe, this.textOptions);
  }

  /** The same value unless a pattern is found. Text then ends with the notice, and data keeps its shape. */
  async result<Value>(source: string, unsafe: Value): Promise<Value> {
    const { value, flags } = await this.sanitize(unsafe);
    if (!hasFindings(flags)) return unsafe;
    this.report({ type: "filtered", source, flags });
    return typeof value === "string" && !isJson(value) ? (`${value}\n\n${notice(flags)}` as Value) : value;
  }

  /** The same error unless it has a finding, since frameworks also throw to pause and to cancel. */
  async error(source: string, unsafe: unknown): Promise<unknown> {
    if (!(unsafe instanceof Error)) return this.result(source, unsafe);
    const { value, flags } = await this.sanitize({ name: unsafe.name, message: unsafe.message });
    if (!hasFindings(flags)) return unsafe;
    this.report({ type: "filtered", source, flags });
    // Its stack and its cause repeat the message, so they are left behind.
    return Object.assign(new Error(`${value.message}\n\n${notice(flags)}`), { name: value.name });
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
