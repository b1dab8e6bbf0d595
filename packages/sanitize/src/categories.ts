/** Most specific first: where findings overlap, the earliest of their categories names the marker. */
export const BUILT_IN_CATEGORIES: readonly string[] = [
  "hidden_text",
  "chat_template",
  "role_declaration",
  "instruction_override",
  "prompt_extraction",
  "approval_claim",
  "exfiltration",
  "unsafe_url",
  "agent_directive",
];

const CATEGORY_NAME: RegExp = /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u;
const MARKER: RegExp = /\[(?:ESCAPED:){0,8}FILTERED:([^\]\s]{1,64})\]/y;
const declared: Set<string> = new Set(BUILT_IN_CATEGORIES);

/** A category is written into the output, so it has to be a plain name. */
export function isCategoryName(name: unknown): name is string {
  return typeof name === "string" && (declared.has(name) || CATEGORY_NAME.test(name));
}

export function declareCategory(name: string): void {
  declared.add(name);
}

export function markerFor(category: string): string {
  return `[FILTERED:${category}]`;
}

/**
 * The end of the marker that starts at `at`, or 0. Rules do not read the words in a marker, or it could match the rule
 * that wrote it. Only declared categories count: otherwise the brackets would hide any order.
 */
export function markerEnd(text: string, at: number): number {
  MARKER.lastIndex = at;
  const category = MARKER.exec(text)?.[1];
  return category !== undefined && declared.has(category) ? MARKER.lastIndex : 0;
}
