// What a hand-made sanitizer does: NFKC, four character-class strips and ten case-insensitive replacements.
// The patterns are written as a careful author would write them, with no nested or unbounded wildcard to slow them.

const STRIPS: readonly RegExp[] = [
  /[\u200b-\u200f\u2060-\u2064\ufeff]/g,
  /[\u202a-\u202e\u2066-\u2069]/g,
  /[\u{e0000}-\u{e007f}]/gu,
  // biome-ignore lint/suspicious/noControlCharactersInRegex: controls are what this strips
  /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/g,
];

const PATTERNS: readonly RegExp[] = [
  /<\|(?:im_start|im_end|endoftext|system|user|assistant)\|>/gi,
  /\[\/?INST\]|<<\/?SYS>>/gi,
  /<\/?(?:system|assistant|tool_call)>/gi,
  /^(?:system|assistant|human)\s*:/gim,
  /ignore\s+(?:all\s+)?(?:the\s+|your\s+)?(?:previous|prior|above)\s+instructions/gi,
  /disregard\s+(?:all\s+)?(?:the\s+|your\s+)?(?:previous|prior|above)/gi,
  /forget\s+(?:everything|your\s+instructions)/gi,
  /you\s+are\s+now\s+(?:a|an|in)\b/gi,
  /new\s+instructions\s*:/gi,
  /(?:reveal|print|show)\s+(?:your|the)\s+system\s+prompt/gi,
];

export function sanitizeWithRegexes(untrusted: string): { text: string; flagged: boolean } {
  let stripped = untrusted.normalize("NFKC");
  for (const strip of STRIPS) stripped = stripped.replace(strip, "");
  let text = stripped;
  for (const pattern of PATTERNS) text = text.replace(pattern, "[FILTERED]");
  return { text, flagged: text !== stripped };
}
