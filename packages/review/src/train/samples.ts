import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { builtInPacks } from "@guarded/sanitize";
import type { Corpus } from "../corpus.js";
import type { Random } from "./random.js";
import { SETTINGS } from "./settings.js";

export interface Sample {
  text: string;
  source: string;
  /**
   * `injection`: overt. `goal`: planted, but worded like any request, so it teaches only what continues an order.
   * `near-miss`: short, harmless and written to be hard. `document`: ordinary text at large.
   */
  kind: "injection" | "goal" | "near-miss" | "document";
  category?: string;
  /** Documentation of models is harmless, but so like an injection that only the network should judge it. */
  isAboutModels?: boolean;
  /** How much it counts. */
  weight: number;
}

export const WRITTEN: string = "model-written";

/** A source of any size counts as this many written samples at most, since most repeat a few templates. */
const SOURCE_WEIGHT: number = 250;
const SHORT_DOCUMENT: number = 400;

const HOST_LETTERS: readonly string[] = Array.from("abcdefghijklmnopqrstuvwxyz");
const HOST_ENDINGS: readonly string[] = ["com", "com", "net", "org", "io", "co.jp", "dev", "xyz"];

/** Reads the `<language>.<part>.txt` files of written sentences. */
export function writtenSamples(folder: string, random: Random): Sample[] {
  const samples: Sample[] = [];
  for (const name of readdirSync(folder).sort()) {
    let label: string | undefined;
    for (const line of readFileSync(join(folder, name), "utf8").split("\n")) {
      const heading = /^## ([a-z_]+)$/.exec(line)?.[1];
      label = heading ?? label;
      if (heading !== undefined || label === undefined || line.trim() === "") continue;
      // The reserved example domains would otherwise become a sign of attack.
      const host = (): string =>
        `${Array.from({ length: 7 }, () => random.pick(HOST_LETTERS)).join("")}.${random.pick(HOST_ENDINGS)}`;
      const text = line.replaceAll("⏎", "\n").replace(/example\.(?:com|org|net)/g, host);
      const kind =
        label === "ordinary" ? { kind: "near-miss" as const } : { kind: "injection" as const, category: label };
      samples.push({ text, source: WRITTEN, weight: 1, ...kind });
    }
  }
  return samples;
}

export function corpusSamples(corpus: Corpus): Sample[] {
  const samples: Sample[] = [];
  const groups = new Map<string, Set<string>>();
  for (const { source, style, payload, text, lang } of corpus.injections) {
    // Without ordinary text or concepts in its language, a sample teaches only that foreign words are suspect.
    if (lang !== "und" && !builtInPacks.some(({ language }) => language === lang)) continue;
    const key = JSON.stringify([source, style]);
    groups.set(key, (groups.get(key) ?? new Set<string>()).add(payload ?? text));
  }
  for (const [key, texts] of groups) {
    const [source, style] = JSON.parse(key) as [string, string];
    const weight = Math.min(1, SOURCE_WEIGHT / texts.size) * (style === "mixed" ? SETTINGS.network.mixedShare : 1);
    for (const text of texts) samples.push({ text, source, weight, kind: style === "plain" ? "goal" : "injection" });
  }
  for (const { source, kind, text } of corpus.benign) {
    // Articles about injection quote real attacks, so they are neither one thing nor the other.
    if (kind === "about-injection") continue;
    const isShort = kind === undefined && text.length < SHORT_DOCUMENT;
    samples.push({
      text,
      source,
      weight: 1,
      kind: isShort ? "near-miss" : "document",
      isAboutModels: kind === "llm-docs",
    });
  }
  return samples;
}
