// Some encodings decode as UTF-8 without an error. These are their signs.

export function hasIso2022Escapes(text: string): boolean {
  return text.includes("\x1b$B") || text.includes("\x1b$@");
}

/** A stray NUL is only an invisible character. In UTF-16, every space and line break has one. */
export function hasWideCharacters(text: string): boolean {
  if (!text.includes("\0")) return false;
  // Kana in UTF-16 are pairs of ASCII bytes, so there the line breaks are the only sign.
  const endsInWideBreak = text.endsWith("\n\0") || text.endsWith("\0\n");
  if (endsInWideBreak && !/(?<!\0)[ \n](?!\0)/.test(text)) return true;
  let highBytes = 0;
  // 0 to 6 are the high bytes of Latin, Greek, Cyrillic, Hebrew and Arabic letters.
  for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) <= 6) highBytes++;
  return highBytes > 2 && highBytes > text.length / 8;
}
