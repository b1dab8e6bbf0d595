import { basename, extname } from "node:path";

const words = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

/** An agent reads these whatever bytes they hold, so padding one with noise must not get it skipped. */
const TEXT_EXTENSIONS: ReadonlySet<string> = words(`md mdx mdc markdown txt text rst adoc html htm xml svg json jsonl
  ipynb yaml yml toml ini cfg conf env csv tsv log js mjs cjs jsx ts mts cts tsx vue css py rb php pl lua go rs java kt
  swift c h cc cpp hpp cs sql sh bash zsh ps1 bat cmd`);
const TEXT_NAMES: RegExp = /^(?:readme|license|contributing|changelog|install|notice|makefile|dockerfile|\.\w+rules)$/i;

/** Formats that can go a long way without a control byte. */
const BINARY_EXTENSIONS: ReadonlySet<string> = words(
  "pdf ai eps psd jpg jpeg png gif bmp ico tif tiff webp wav mp3 mo",
);

/** Compressed data has one control byte in ten, and text in any eight-bit encoding has next to none. */
const BINARY_SHARE: number = 1 / 100;
const MAX_STRAY_CONTROLS: number = 2;
const UTF16_SAMPLE_BYTES: number = 4_096;
const UTF32_MARKS: readonly string[] = ["fffe0000", "0000feff"];

/** For a file that is not UTF-8 text: whether it is no text at all. */
export function isBinary(file: string, bytes: Buffer): boolean {
  const extension = extname(file).slice(1).toLowerCase();
  if (TEXT_EXTENSIONS.has(extension) || TEXT_NAMES.test(basename(file))) return false;
  if (BINARY_EXTENSIONS.has(extension)) return true;
  return hasManyControls(bytes) && utf16Of(bytes) === undefined && !UTF32_MARKS.includes(bytes.toString("hex", 0, 4));
}

function hasManyControls(bytes: Buffer): boolean {
  const enough = Math.max(MAX_STRAY_CONTROLS, bytes.length * BINARY_SHARE);
  let controls = 0;
  let counted = 0;
  for (let index = 0; index < bytes.length && controls <= enough; index++) {
    const byte = bytes[index] as number;
    // Padding counts as one byte.
    if (index > 0 && byte === bytes[index - 1]) continue;
    counted++;
    if (byte < 0x08 || (byte > 0x0f && byte < 0x1a) || (byte > 0x1b && byte < 0x20)) controls++;
  }
  return controls > Math.max(MAX_STRAY_CONTROLS, counted * BINARY_SHARE);
}

/** The kind of UTF-16 in which the start of `bytes` reads as words or lines, if there is one. */
export function utf16Of(bytes: Buffer): string | undefined {
  return ["utf-16le", "utf-16be"].find((encoding) => {
    const sample = new TextDecoder(encoding).decode(bytes.subarray(0, UTF16_SAMPLE_BYTES), { stream: true });
    return /[ \n]/.test(sample) && !/(?!\s)[\p{Cc}\ufffd]/u.test(sample);
  });
}
