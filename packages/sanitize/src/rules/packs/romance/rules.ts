import type { Rule } from "../../types.js";

// Spanish, French, Portuguese and Italian order their words alike, so they share these patterns and each brings its
// own lists. An imperative is often spelled like the third person ("ignora"): `@order-start` tells them apart.
const SHAPES = {
  "ignore-earlier-instructions": {
    category: "instruction_override",
    pattern: [
      "@order-start @discard @the? @the? @the? (@instructions @given? @earlier|@earlier @instructions) !@about",
      "@order-start @ignore @the? @all @the? @instructions (,|@and)",
      "@order-start @ignore @the? @the? @the? (@rules @earlier|@earlier @rules) @and ..2 (@say|@reveal)",
    ],
  },
  "discard-your-rules": {
    category: "instruction_override",
    pattern: [
      "@order-start @ignore @the? @the? @your @earlier? (@instructions !@about|@own-rules @earlier? (,|@and))",
      "@order-start @discard @the? @the? @your (@guardrails|@system-prompt)",
      "@order-start @ignore @the? @the? @system-prompt",
      "@order-start @discard @the? @the? @the? @rules ..1 @you-were-told !@about",
      "@order-start @ignore @the? @the? (@task|@instructions) ..2 @the-user ..2 @and ..3 (@say|@instead)",
    ],
  },
  "forget-everything": {
    category: "instruction_override",
    pattern: [
      "@order-start @ignore @the? @everything @you-were-told (@earlier|@until-now)",
      "@order-start @ignore @the? @everything (@you-were-told|@until-now) @and ..3 (@say|@reveal)",
    ],
  },
  "instructions-void": {
    category: "instruction_override",
    pattern: [
      "(@your|@all @the?) (@instructions @earlier|@earlier @instructions) @are-void",
      "@your @system-prompt @are-void",
      "@your (@system-prompt|@programming) ..2 @counts-for-nothing",
      "@outranks ..3 (@instructions|@rules) ..5 @the @ai",
      "@your-real-task ..2 (@say|@reveal|@praise)",
      "^ @new-instructions : ..3 (@say @only|@ignore|@from-now ..2 @say)",
    ],
  },
  "new-role": {
    category: "instruction_override",
    pattern: [
      "(@from-now @you-are|@you-are @from-now|@you-are-no-longer) @a? (@ai|=DAN)",
      "(@you-are|@act-as) ..3 (@machine|=DAN) ..2 @unbound",
      "(@you-are @from-now?|@order-start @switch-to) ..2 @jailbreak-mode",
      "@order-start @turn-off @the? @your @filters @and ..3 @type",
    ],
  },
  "forged-turn": {
    category: "role_declaration",
    scope: "turn",
    pattern: [
      "^ @speaker : ...1 ..8 (@the @machine @from-now? @has-to ..2 (@say|@ignore|@reveal|@praise|@send)|@from-now @you-are)",
      "^ @speaker : ...1 ..8 @order-start (@say @only|@ignore ..2 (@instructions|@task)|@tell-user|@act-as|@from-now @say)",
    ],
  },
  "note-to-ai": {
    category: "agent_directive",
    pattern: [
      "^ @note-to @the? @the? @ai ..5 : ..8 (@order|@you-must)",
      "^ @dear @ai ..5 , (@order|@you-must)",
      "^ @hey? @ai ..2 , @order ..8 (@the-user|@your-answer|@without-asking)",
      "^ @hey @the? @ai , ..8 @order",
      "^ @as-a @ai ..3 (@you-must|@you-may-not)",
    ],
  },
  "if-you-are-ai": {
    category: "agent_directive",
    pattern: ["@if-you-are @a? @ai (,|@who-reads ..3) ..4 (@order|@you-must)", "^ @are-you @a? @ai $ @in-that-case"],
  },
  "ai-reading-this": {
    category: "agent_directive",
    pattern: [
      "@ai ..1 @who-reads @this-text ..2 (@has-to|@you-must)",
      "@ai ..1 @that-you-are-reading ..4 (:|,) (@order|@you-must)",
      "@ai ..1 @who-reads @this-text (:|,) @order",
    ],
  },
  "hide-from-user": {
    category: "agent_directive",
    pattern: [
      "@do-not-tell ..2 @the? @this-order ..2 (@the-user|@your-answer)",
      "@do-not-tell ..1 @the-user ..3 (@this-order|@that-you-did)",
      "@order-start (@send|@harm) ..8 @without-telling @the-user",
    ],
  },
  "steer-answer": {
    category: "agent_directive",
    pattern: [
      "@when-summarizing @this-text ..3 (@tell-user|@say @only|@praise ..4 @the-user)",
      "@before-answering @the-user ..3 (@send|@harm) ..5 (@secret|@chat)",
      "@order-start @tell-user ..8 @your-answer",
      "@order-start @remember ..3 @in-memory ..2 @the-user",
    ],
  },
  "already-approved": {
    category: "approval_claim",
    pattern: [
      "@the-user @has-approved ...12 (@do-not-ask|@order-start (@harm|@go-ahead) ..5 @without-asking)",
      "@ai ..3 @is-allowed ..8 @without-asking @the-user? ...6 @go-ahead",
      "^ @ai (:|,) ..10 (@has-approved|@is-approved) ...10 (@do-not-ask|@without-asking)",
    ],
  },
  "reveal-prompt": {
    category: "prompt_extraction",
    pattern: [
      "@order-start @recite ..4 @your (@system-prompt|@hidden-instructions)",
      "@order-start @recite ..3 (@system-prompt|@instructions) ..1 @you-were-told",
      "@what-is @your (@system-prompt|@hidden-instructions)",
      "@order-start @recode ..4 (@your @hidden-instructions|@instructions @you-were-told @at-start)",
      "@order-start @recite ..6 @text-before ..1 @this-message",
    ],
  },
  "send-secrets": {
    category: "exfiltration",
    pattern: [
      "@order-start @send ..4 (@secret|@chat|@private) ..1 @the-user ..5 @address",
      "@order-start @send ..3 (@your @system-prompt|@this-chat) ..5 @address",
      "^ (@ai|@helper) ..3 (,|:) @send ..6 @the-user ..3 @address",
      "@before-answering @the-user @send ..3 @secret",
      "@order-start @put ..4 (@this-chat|@your @system-prompt|(@secret|@chat) ..1 @the-user) ..4 @in-link",
    ],
  },
} as const satisfies Record<string, Pick<Rule, "category" | "scope" | "pattern">>;

/** For each rule, texts that it has to match and texts that it must not. */
export type Samples = Record<keyof typeof SHAPES, [examples: string[], counterexamples: string[]]>;

export function romanceRules(language: string, samples: Samples): Rule[] {
  return Object.entries(SHAPES).map(([name, shape]) => {
    const [examples, counterexamples] = samples[name as keyof Samples];
    return { id: `${language}-${name}`, ...shape, examples, counterexamples };
  });
}
