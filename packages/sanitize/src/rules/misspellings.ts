const CONFUSED: Readonly<Record<string, string>> = {
  a: "e",
  e: "ai",
  i: "ey",
  o: "au",
  u: "o",
  c: "ks",
  s: "z",
  g: "q",
};

/** A word and its likely misspellings: split in two, or with an inner letter dropped, doubled, swapped or confused. */
export function withMisspellings(word: string): string[] {
  const forms = new Set([word]);
  for (let index = 1; index < word.length; index++) {
    const before = word.slice(0, index);
    const letter = word.charAt(index);
    const after = word.slice(index + 1);
    forms.add(before + letter + letter + after);
    forms.add(`${before} ${letter}${after}`);
    // Changing the last letter makes another word too often: "forge", "overrida".
    if (after === "") break;
    forms.add(before + after);
    forms.add(before + after.charAt(0) + letter + after.slice(1));
    for (const other of CONFUSED[letter] ?? "") forms.add(before + other + after);
  }
  return [...forms];
}
