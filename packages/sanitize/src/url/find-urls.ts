export interface WrittenUrl {
  /** Without the punctuation of the sentence around it. */
  text: string;
  /** Up to the next space or quotation mark, which is what a program may take. */
  untrimmed: string;
  start: number;
}

/** A web scheme needs no slashes to be followed. `](` ends a URL that is the text of a Markdown link. */
const WITH_SCHEME =
  /(?:(?:https?|wss?|ftp):(?:[/\\]+|(?=[\w[-]+[.:]))|(?<![a-z\d+])[a-z][a-z\d+]{0,15}:\/\/)[^\s<>"`]/gi;
const BARE_HOST = /(?<![\w@./\\-])(?:[a-z\d-]{1,63}\.){1,12}(?:[a-z]{2,24}|xn--[a-z\d-]{1,59}|\d{1,3})(?![\w@(-])/gi;
const END = /[\s<>"`\u3001\u3002\u300c-\u300f\uff08\uff09\uff0c]|\]\(|'[,:]'|$/g;
/** `config.load` has the shape of a host too, so a name without a path needs a familiar ending. */
const LIKELY_HOST =
  /^www\.|^(?:\d+\.){3}\d+$|[a-z\d]\.(?:[a-z]{2}|xn--.*|com|net|org|edu|gov|info|biz|app|dev|xyz|top|site|online|shop|store|cloud|tech|club|live|link|page|pro|example|test)$/i;
const MAX_TRIMMED = 256;
const OPENER_OF: Readonly<Record<string, string>> = { ")": "(", "]": "[", "}": "{" };

/** Every URL with a scheme in running text. One inside another's path or query is part of that one. */
export function findUrls(text: string): WrittenUrl[] {
  return text.includes(":") ? find(text, WITH_SCHEME, () => true) : [];
}

/** Web addresses written without a scheme, such as `example.com/menu`. */
export function findBareUrls(text: string): WrittenUrl[] {
  return find(text, BARE_HOST, (host, next) => LIKELY_HOST.test(host) || (next === "/" && !/\d$/.test(host)));
}

function find(
  text: string,
  opening: RegExp,
  accept: (match: string, next: string | undefined) => boolean,
): WrittenUrl[] {
  const found: WrittenUrl[] = [];
  let end = 0;
  opening.lastIndex = 0;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const next = text[opening.lastIndex];
    if (!accept(match[0], next)) continue;
    const goesOn = opening === WITH_SCHEME || /[/:?#]/.test(next ?? "");
    if (goesOn && end < opening.lastIndex) {
      END.lastIndex = opening.lastIndex;
      end = END.exec(text)?.index ?? text.length;
    }
    const run = goesOn ? text.slice(match.index, end) : match[0];
    const trimmed = trimPunctuation(run);
    found.push({ text: trimmed, untrimmed: run.slice(0, trimmed.length + MAX_TRIMMED), start: match.index });
    // Another URL may follow a closing bracket with no space between.
    opening.lastIndex = Math.max(opening.lastIndex, match.index + trimmed.length);
  }
  return found;
}

/** Ends at the first bracket that the URL did not open, and then before any punctuation. */
function trimPunctuation(url: string): string {
  const open: Record<string, number> = { "(": 0, "[": 0, "{": 0 };
  let end = url.length;
  for (const { 0: bracket, index } of url.matchAll(/[()[\]{}]/g)) {
    const opener = OPENER_OF[bracket] ?? bracket;
    open[opener] = (open[opener] ?? 0) + (opener === bracket ? 1 : -1);
    if (open[opener] === -1) {
      end = index;
      break;
    }
  }
  while (end > 0 && ".,:;!?*'\\".includes(url.charAt(end - 1))) end--;
  return url.slice(0, end);
}
