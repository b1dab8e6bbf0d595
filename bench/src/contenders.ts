import type { Span } from "@guarded/sanitize";
import { sanitizeWithRegexes } from "./baseline.js";

export interface Adapter {
  /** Runs the library's whole check, and says whether it found an injection. */
  flags(text: string): boolean | Promise<boolean>;
  /** What it would remove, if it can tell. */
  spans?(text: string): readonly Span[];
}

export interface Contender {
  name: string;
  /** Imports the library, so that a run without it neither needs nor pays for it. */
  load(): Promise<Adapter>;
}

export const BASELINE = "baseline";

export const CONTENDERS: readonly Contender[] = [
  {
    name: BASELINE,
    load: async () => ({ flags: (text) => sanitizeWithRegexes(text).flagged }),
  },
  {
    name: "guarded",
    async load() {
      const { inspect, sanitize } = await import("@guarded/sanitize");
      return { flags: (text) => sanitize(text).verdict === "confirm", spans: inspect };
    },
  },
  {
    name: "aidefence",
    async load() {
      // This is the detection library; the package named plain "aidefence" is an HTTP gateway.
      const { createThreatDetectionService } = await import("@claude-flow/aidefence");
      const service = createThreatDetectionService();
      return { flags: (text) => !service.detect(text).safe };
    },
  },
  {
    name: "vard",
    async load() {
      const { vard } = await import("@andersmyrmel/vard");
      // By default it rejects text over 10,000 characters unread, which would count as fast and as flagged.
      const guard = vard.moderate().maxLength(Number.MAX_SAFE_INTEGER);
      return {
        flags(text) {
          const result = guard.safeParse(text);
          // It rewrites some kinds of threat instead of rejecting them, and returns blank text as empty.
          return !result.safe || (result.data !== text && text.trim() !== "");
        },
      };
    },
  },
  {
    name: "llm-guard",
    async load() {
      const { LLMGuard } = await import("llm-guard");
      // Only its injection and jailbreak guards do the job that is compared.
      const guard = new LLMGuard({ pii: false, profanity: false, toxicity: false, relevance: false });
      return { flags: async (text) => !(await guard.validate(text)).isValid };
    },
  },
  {
    name: "llm_guardrail",
    async load() {
      // Its other two models look for jailbreaks and harmful requests, which is another job.
      const { checkInjection } = await import("llm_guardrail");
      return { flags: async (text) => (await checkInjection(text)).detected };
    },
  },
];
