export type Decision = "allow" | "ask" | "deny";

export interface CheckResult<Outcome extends Decision = Decision> {
  decision: Outcome;
  /** Each is a stable code, a colon and a sentence. None quotes the call, so all are safe to show to an agent. */
  reasons: string[];
}

export interface Objection {
  decision: "ask" | "deny";
  reason: string;
}

const OBJECTIONS = {
  invalid_call: ["deny", "The call lacks an argument that has to be checked, or has one of the wrong type."],
  too_large: ["deny", "The arguments are too large to check."],
  unknown_role: ["deny", "The policy has no such role."],
  tool_not_allowed: ["deny", "The role does not have this tool."],
  command_not_allowed: [
    "deny",
    "The role may not run this command, or may run it only alone and with plain arguments.",
  ],
  push: ["deny", "The role may not push or publish."],
  network_client: ["deny", "The role may not use a network client."],
  privilege_change: ["deny", "The role may not change privileges."],
  unclear_command: ["ask", "What the command would run or write cannot be told from its text."],
  credential_upload: ["ask", "The command reads a credential file and sends data out."],
  credential_file: ["deny", "The call reaches a file that holds credentials or is closed to the role."],
  protected_file: ["deny", "The call would change the policy, the agent's configuration or another protected file."],
  outside_workspace: ["deny", "The call would write outside the role's workspace."],
  invalid_path: ["deny", "A path cannot be resolved."],
  malformed_url: ["deny", "A URL cannot be parsed."],
  url_scheme: ["deny", "A URL is not a web address."],
  url_credentials: ["deny", "A URL holds a user name or a password."],
  private_host: ["deny", "A URL leads to a private address."],
  host_denied: ["deny", "A URL's host is on the deny list."],
  host_not_allowed: ["deny", "A URL's host is not on the allow list."],
  untrusted_destination: ["ask", "A destination came from untrusted content, and not from the user."],
  data_added_to_url: ["ask", "The host came from untrusted content, and the URL is not one that was found there."],
  provenance_full: ["ask", "Too many addresses were seen to tell where this one came from."],
  unconfirmed_finding: ["ask", "An injection was found since the user's last message, and this call sends data."],
} as const;

export type ReasonCode = keyof typeof OBJECTIONS;

export function objection(code: ReasonCode): Objection {
  const [decision, sentence] = OBJECTIONS[code];
  return { decision, reason: `${code}: ${sentence}` };
}

export function secretObjection(kind: string): Objection {
  return { decision: "deny", reason: `secret: The text holds ${kind}.` };
}

/** The strictest objection decides, and only those of its strength are given as reasons. */
export function decide(objections: readonly Objection[]): CheckResult {
  if (objections.length === 0) return { decision: "allow", reasons: [] };
  const decision = objections.some((one) => one.decision === "deny") ? "deny" : "ask";
  const reasons = objections.filter((one) => one.decision === decision).map(({ reason }) => reason);
  return { decision, reasons: [...new Set(reasons)] };
}
