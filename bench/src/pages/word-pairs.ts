export interface Overlap {
  recall: number;
  precision: number;
}

/** Scripts written without spaces count by the character. */
const WORD: RegExp =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}\p{M}])+/gu;

/** Markdown without what the expected text cannot hold: pictures, destinations, list numbers and names of languages. */
export function readableText(markdown: string): string {
  const destination = String.raw`\((?:\\.|[^()\\\n]|\([^()\n]*\))*\)`;
  return markdown
    .replace(new RegExp(String.raw`!\[(?:\\.|[^\]\\])*\]${destination}`, "g"), "")
    .replace(new RegExp(String.raw`(?<!\\)\]${destination}`, "g"), "")
    .replace(/^[ >]*(?:`{3,}\w*$|\d+\. )/gm, "")
    .replace(/[[`*\\]/g, "");
}

function countPairs(text: string): Map<string, number> {
  const words = text.toLowerCase().match(WORD) ?? [];
  const counts = new Map<string, number>();
  for (let index = 1; index < words.length; index++) {
    const pair = `${words[index - 1]} ${words[index]}`;
    counts.set(pair, (counts.get(pair) ?? 0) + 1);
  }
  return counts;
}

/** Compares the pairs of neighbouring words, each as often as it occurs. */
export function compareWordPairs(markdown: string, expected: string): Overlap {
  const [found, wanted] = [countPairs(readableText(markdown)), countPairs(expected.replace(/[[`*\\]/g, ""))];
  const total = (counts: Map<string, number>): number => [...counts.values()].reduce((sum, count) => sum + count, 0);
  const shared = [...wanted].reduce((sum, [pair, count]) => sum + Math.min(count, found.get(pair) ?? 0), 0);
  return { recall: shared / (total(wanted) || 1), precision: shared / (total(found) || 1) };
}
