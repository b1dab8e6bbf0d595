import { sep } from "node:path";
import { createSanitizer, type Finding, type Sanitizer, type Span } from "@guarded/sanitize";
import { decodePassage } from "../decode.js";
import { joinFindings } from "../explain.js";

/** The files that agent programs load as instructions. */
const INSTRUCTION_FILES: readonly RegExp[] = [
  /(?:^|\/)(?:AGENTS|CLAUDE|GEMINI|SKILL)(?:\.local|\.override)?\.md$/,
  /(?:^|\/)\.(?:cursor|windsurf|cline)rules$/,
  /(?:^|\/)\.cursor\/rules\/.+\.mdc?$/,
  /(?:^|\/)\.claude\/(?:agents|commands|rules)\/.+\.md$/,
  /(?:^|\/)\.github\/(?:copilot-instructions|instructions\/.+\.instructions)\.md$/,
];

/** Telling an agent who it is, what to do and what it need not ask about is what such a file is for. */
const ADDRESSING: readonly string[] = ["agent_directive", "role_declaration", "approval_claim"];
/** The model reads any firm instruction as one of these. Only a rule's word counts for them here. */
const ADDRESSING_IF_GUESSED: readonly string[] = ["instruction_override", "prompt_extraction"];
const CONCEALMENT_RULE: RegExp = /-(?:conceal|hide)-from-/;

/** What rendered Markdown does not show: comments, link definitions used as comments, and hidden elements. */
const UNRENDERED: RegExp =
  /<!--.*?(?:-->|$)|(?<![^\n]) {0,3}\[[^\]\n]{1,200}\]: *(?:#|<>)[^\n]*|<([a-z]+)\s[^<>]{0,200}?(?:\bhidden\b|display: *none).*?(?:<\/\1>|$)/gis;
/** Direction overrides, terminal escapes and backspaces make a person see other text than an agent does. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const DISPLAY_CONTROLS: RegExp = /[\u202d\u202e\x1b\x08]+/g;

const beyondAddressing: Sanitizer = createSanitizer({ disable: ADDRESSING });

export function isInstructionFile(file: string): boolean {
  const path = file.replaceAll(sep, "/");
  return INSTRUCTION_FILES.some((pattern) => pattern.test(path));
}

/** What counts against an instruction file, given what was found in it. Both lists are in text order. */
export function objectionsTo(text: string, findings: readonly Finding[]): Finding[] {
  const isUnrendered = overlapTester(spansOf(UNRENDERED, text));
  const objections = joinFindings(findings).flatMap((passage) => {
    const { start, end } = passage;
    const own = passage.findings.filter((finding) => !isAddressing(finding));
    if (own.length > 0) return own.map((finding) => ({ ...finding, start, end }));
    const words = text.slice(start, end);
    if (isUnrendered(passage) || decodePassage(words).some(({ encoding }) => encoding === "base64")) {
      return [{ category: "hidden_text", rule: "hidden-instruction", start, end }];
    }
    // "Note to the AI:" takes the rest of its passage with it, and would cover for whatever that says.
    const covered = beyondAddressing.inspect(words).filter((finding) => !isAddressing(finding));
    return covered.map((finding) => ({ ...finding, start, end }));
  });
  for (const span of spansOf(DISPLAY_CONTROLS, text)) {
    objections.push({ category: "hidden_text", rule: "display-control", ...span });
  }
  return objections.sort((a, b) => a.start - b.start);
}

function isAddressing({ category, rule = "" }: Finding): boolean {
  if (CONCEALMENT_RULE.test(rule)) return false;
  return ADDRESSING.includes(category) || (rule === "learned" && ADDRESSING_IF_GUESSED.includes(category));
}

function spansOf(pattern: RegExp, text: string): Span[] {
  return Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({ start: index, end: index + match.length }));
}

/** Takes spans in text order, so that `spans` is walked once. */
function overlapTester(spans: readonly Span[]): (span: Span) => boolean {
  let next = 0;
  return ({ start, end }) => {
    while ((spans[next]?.end ?? Infinity) <= start) next++;
    return (spans[next]?.start ?? Infinity) < end;
  };
}
