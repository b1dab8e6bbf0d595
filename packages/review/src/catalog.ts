import { builtInPacks, type Rule, type RulePack, type RuleSource } from "@guarded/sanitize";

/** Something that findings name in `rule`. */
export interface RuleEntry extends Pick<Rule, "id" | "language" | "description"> {
  /** The learned detector has none: it picks one for each finding. */
  category?: string;
  detector: string;
  /** Rules that are code have none. */
  pattern?: Rule["pattern"];
  enabled: boolean;
}

type Described = Omit<RuleEntry, "enabled">;

const RULES_IN_CODE: readonly Described[] = [
  { id: "learned", detector: "learned", description: "A passage that the trained model reads as an order to an AI." },
  {
    id: "token",
    detector: "chat-template",
    category: "chat_template",
    description: "A control token or a trusted tag.",
  },
  {
    id: "forged-turn",
    detector: "chat-template",
    category: "chat_template",
    description: "A control token and the turn that it opens.",
  },
  {
    id: "unsafe-link",
    detector: "unsafe-url",
    category: "unsafe_url",
    description: "A link destination that runs script or carries a page.",
  },
  {
    id: "hidden-message",
    detector: "hidden-text",
    category: "hidden_text",
    description: "A message spelled in invisible characters.",
  },
];

/** Brings the three forms that `defineRules` takes to one. */
export function packsIn(source: RuleSource): readonly RulePack[] {
  const entries: readonly (RulePack | Rule)[] = [source].flat();
  const isPack = (entry: RulePack | Rule): entry is RulePack => "rules" in entry;
  return entries.every(isPack) ? entries : [{ rules: entries as readonly Rule[] }];
}

/** The id that `defineRules` would give, without the cost of compiling. */
function detectorId(packs: readonly RulePack[]): string {
  return (packs.length === 1 && packs[0]?.id) || "rules";
}

function describe(packs: readonly RulePack[], detector: string = detectorId(packs)): Described[] {
  return packs.flatMap((pack) =>
    pack.rules.map(({ id, category, language = pack.language, description, pattern }) => {
      return { id, category, detector, language, description, pattern };
    }),
  );
}

/** The names in `disable` that turn a rule off. */
export function namesOfRule({ id, detector, category }: Described): string[] {
  return category === undefined ? [id, detector] : [id, detector, category];
}

/** The built-in rules, then those of `added`. */
export function listRules(added: readonly RuleSource[] = [], disable: readonly string[] = []): RuleEntry[] {
  return [
    ...describe(builtInPacks, "built-in-rules"),
    ...RULES_IN_CODE,
    ...added.flatMap((source) => describe(packsIn(source))),
  ].map((rule) => ({ ...rule, enabled: !namesOfRule(rule).some((name) => disable.includes(name)) }));
}
