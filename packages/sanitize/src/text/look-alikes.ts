import { LOOK_ALIKES } from "../generated/unicode.js";
import { decodeEdges } from "../invisible/code-point-set.js";

let looks: Map<number, string> | undefined;

function decodeLooks(): Map<number, string> {
  const decoded = new Map<number, string>();
  for (const [ascii, encoded] of LOOK_ALIKES) {
    const edges = decodeEdges(encoded);
    for (let index = 0; index < edges.length; index += 2) {
      for (let codePoint = edges[index] as number; codePoint < (edges[index + 1] as number); codePoint++) {
        decoded.set(codePoint, String.fromCharCode(ascii));
      }
    }
  }
  return decoded;
}

/**
 * The lower-case ASCII letter, or one of `< > | [ ] / : _`, that a code point passes for. What NFKC folds to ASCII is
 * left out. Ask before changing case: Greek capital eta looks like "h" and its small form like "n".
 */
export function lookAlike(codePoint: number): string | undefined {
  looks ??= decodeLooks();
  return looks.get(codePoint);
}
