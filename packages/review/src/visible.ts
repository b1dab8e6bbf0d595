/** Whatever a terminal would hide or obey, apart from tabs and line ends. */
export const UNSEEN_RUN: RegExp = /(?:(?![\t\n]|\r\n)[\p{C}\p{DI}\p{Zl}\p{Zp}]){1,4096}/gu;

/** A longer run is a message or padding, and its code points tell a reader nothing. */
const MAX_NAMED: number = 4;

/** `text` on one line that is safe to print: `⏎` for a line end, `⇥` for a tab, and `⟨U+200B⟩` for the invisible. */
export function makeVisible(text: string): string {
  return text.replace(UNSEEN_RUN, nameRun).replace(/\r?\n/g, "⏎").replaceAll("\t", "⇥");
}

function nameRun(run: string): string {
  const characters = [...run];
  const names = characters.slice(0, MAX_NAMED).map(nameCharacter);
  if (characters.length > MAX_NAMED) names.push(`and ${characters.length - MAX_NAMED} more`);
  return `⟨${names.join(" ")}⟩`;
}

function nameCharacter(character: string): string {
  return `U+${(character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Like `slice`, but an end that falls inside a surrogate pair moves past it. */
export function sliceWhole(text: string, start: number, end: number): string {
  const whole = (at: number): number => ((text.codePointAt(at - 1) ?? 0) > 0xffff ? at + 1 : Math.max(0, at));
  return text.slice(whole(start), whole(end));
}
