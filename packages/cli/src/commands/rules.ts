import { listRules, packsIn, testAgainst, testRules } from "@guarded/review";
import { builtInPacks, createSanitizer, defineRules, GuardedError, type RuleSource } from "@guarded/sanitize";
import { parseArguments, readFormat, usageError } from "../arguments.js";
import { loadPack } from "../config/load.js";
import { CONFIG_HELP, resolveSetup } from "../config/setup.js";
import { EXIT } from "../exit-codes.js";
import { printReport } from "../output.js";
import { formatRuleList, formatTestReport } from "../reports/rules.js";

export const help: string = `Usage: guarded rules list [OPTIONS]
       guarded rules test [PACK] [--against DIR] [OPTIONS]

list shows the built-in and configured rules. test runs the examples and
counterexamples of PACK, or else of all those rules, and exits 1 if one fails.

Options:
  --against DIR      Also list what the rules would flag in a folder of ordinary text
  --format FORMAT    text (default) or json
${CONFIG_HELP}
  -h, --help         Show this help
`;

const OPTIONS = { against: { type: "string" }, format: { type: "string" }, config: { type: "string" } } as const;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, OPTIONS);
  const { against, config } = values;
  const [action, pack, ...extra] = positionals;
  const format = readFormat(values.format, "text");
  if (action === "list") {
    if (pack !== undefined || against !== undefined) throw usageError("guarded rules list takes no pack or folder.");
    return list(config, format);
  }
  if (action !== "test") throw usageError("guarded rules takes list or test.");
  if (extra.length > 0) throw usageError("guarded rules test takes one pack.");
  if (pack !== undefined && config !== undefined) throw usageError("A pack is tested alone: leave out --config.");
  return test(await sourcesToTest(pack, config), against, format);
}

async function sourcesToTest(pack: string | undefined, config: string | undefined): Promise<RuleSource[]> {
  if (pack === undefined) return [builtInPacks, ...(await resolveSetup(config)).packs];
  const { source } = await loadPack(pack);
  if (packsIn(source).some(({ rules }) => rules.length > 0)) return [source];
  throw new GuardedError("invalid_rule", `${pack}: there are no rules to test.`);
}

async function list(config: string | undefined, format: "json" | "text"): Promise<number> {
  const { packs, disable } = await resolveSetup(config);
  printReport(format, listRules(packs, disable), formatRuleList);
  return EXIT.done;
}

async function test(sources: RuleSource[], folder: string | undefined, format: "json" | "text"): Promise<number> {
  const rules = sources.flatMap(testRules);
  const passed = rules.every(({ failures }) => failures.length === 0);
  const against =
    folder === undefined
      ? undefined
      : await testAgainst(folder, createSanitizer({ detectors: sources.map(defineRules) }));
  printReport(format, { passed, rules, against }, formatTestReport);
  return passed ? EXIT.done : EXIT.failed;
}
