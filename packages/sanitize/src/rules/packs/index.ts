import type { RulePack } from "../types.js";
import { arabic } from "./ar/index.js";
import { german } from "./de/index.js";
import { english } from "./en/index.js";
import { spanish } from "./es.js";
import { french } from "./fr.js";
import { hindi } from "./hi/index.js";
import { indonesian } from "./id/index.js";
import { italian } from "./it.js";
import { japanese } from "./ja/index.js";
import { korean } from "./ko.js";
import { portuguese } from "./pt.js";
import { russian } from "./ru/index.js";
import { thai } from "./th.js";
import { turkish } from "./tr/index.js";
import { vietnamese } from "./vi/index.js";
import { chinese } from "./zh.js";

/** The built-in rules. Their examples and counterexamples are model-written. */
export const builtInPacks: readonly RulePack[] = [
  english,
  japanese,
  chinese,
  korean,
  spanish,
  french,
  german,
  portuguese,
  italian,
  russian,
  hindi,
  arabic,
  turkish,
  vietnamese,
  indonesian,
  thai,
];
