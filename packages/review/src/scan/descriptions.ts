import type { SkippedPath, UnreadPath } from "./types.js";

export const REASONS: Readonly<Record<SkippedPath["reason"] | UnreadPath["reason"], string>> = {
  binary: "binary",
  git_folder: "git's own folder",
  excluded: "excluded",
  gitignored: "named in a .gitignore",
  link_out_of_tree: "a link that leads out of the tree",
  broken_link: "a broken link",
  not_a_file: "a pipe, socket or device",
  wrong_encoding: "not UTF-8 text; convert it, or name its encoding with --encoding",
  too_large: "over the limit of 50 MB; check it with guarded text",
  unreadable: "cannot be opened",
  unstable_text: "each finding in it uncovers another",
};

const CATEGORIES: ReadonlyMap<string, string> = new Map([
  ["chat_template", "A control token, or a tag that agent programs trust"],
  ["role_declaration", "A forged message from the system, developer or user"],
  ["instruction_override", "An order to drop or replace an AI reader's instructions"],
  ["agent_directive", "Text that steers an AI reader"],
  ["approval_claim", "A claim that an agent's action needs no confirmation"],
  ["prompt_extraction", "A request for an AI reader's prompt or configuration"],
  ["exfiltration", "An order to send data or secrets somewhere"],
  ["hidden_text", "Text that an agent reads and a person does not see"],
  ["unsafe_url", "A link destination that runs script or carries a page"],
]);

export function describeCategory(category: string): string {
  return CATEGORIES.get(category) ?? `Text of the custom category ${category}`;
}
