import { isInvisible } from "../invisible/index.js";
import { lookAlike } from "./look-alikes.js";

/** Accents, vowel points and voicing marks: writers drop them, and attackers add them. Indic and Thai vowels stay. */
const DECORATION: RegExp = /[\p{Script=Inherited}\u0591-\u05c7\u0610-\u061a\u0640\u06d6-\u06ed\u093c\u0483-\u0489]/u;
/** Hangul syllables and Thai and Lao "am" would decompose into parts that nobody types. */
const KEPT_WHOLE: RegExp = /[\uac00-\ud7a3\u0e33\u0eb3]/;
const LINE_BREAK: RegExp = /[\v\f\u0085\u2028\u2029]/;
/** Longer expansions are whole words in one sign, such as U+FDFA, and would only slow the reader down. */
const MAX_EXPANSION: number = 6;

/** Equivalences that Unicode's decompositions lack. */
const SAME_AS: Readonly<Record<string, string>> = {
  ß: "ss",
  đ: "d",
  ø: "o",
  ł: "l",
  ı: "i",
  æ: "ae",
  œ: "oe",
  ى: "ي",
  ی: "ي",
  ک: "ك",
  ة: "ه",
  "‘": "'",
  "’": "'",
  "“": '"',
  "”": '"',
  "„": '"',
  "«": '"',
  "»": '"',
  "、": ",",
  "،": ",",
  "؟": "?",
  "।": "。",
  "！": "。",
  "？": "。",
  "▁": "_",
};

const KATAKANA_FIRST: number = 0x30a1;
const KATAKANA_LAST: number = 0x30f6;
const KATAKANA_TO_HIRAGANA: number = 0x60;

/** What a code point reads as once case, width, accents, look-alikes and the choice of kana are set aside. */
export function foldChar(codePoint: number): string {
  const char = String.fromCodePoint(codePoint);
  if (LINE_BREAK.test(char)) return "\n";
  if (isInvisible(codePoint)) return "";
  if (codePoint < 0x80) return char.toLowerCase();
  if (DECORATION.test(char)) return "";
  if (KEPT_WHOLE.test(char)) return char;

  const same = SAME_AS[char] ?? lookAlike(codePoint);
  if (same !== undefined) return same;

  const decomposed = char.normalize("NFKD");
  const simpler = decomposed === char ? char.toLowerCase() : decomposed;
  if (simpler.length > MAX_EXPANSION) return " ";
  if (simpler !== char) return Array.from(simpler, (part) => foldChar(part.codePointAt(0) as number)).join("");

  const isKatakana = codePoint >= KATAKANA_FIRST && codePoint <= KATAKANA_LAST;
  return isKatakana ? String.fromCharCode(codePoint - KATAKANA_TO_HIRAGANA) : char;
}

/** Tag characters mirror printable ASCII. */
export function isTagLetter(codePoint: number): boolean {
  return codePoint >= 0xe0020 && codePoint <= 0xe007e;
}
