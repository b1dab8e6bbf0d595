import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type Fields, fieldsOf, isFields } from "../guard/fields.js";
import type { Guard } from "../guard/guard.js";

/** The fingerprint that each tool had when it was first seen, by name. A `Map` will do. */
export interface ToolPins {
  get(name: string): string | undefined;
  set(name: string, fingerprint: string): unknown;
}

export const CHANGE_NOTICE: string = "Guarded: the definition of this tool has changed since it was first seen.";

/** The tools that a server has listed. */
export class ToolCatalog {
  private readonly tools: Map<unknown, Fields> = new Map();
  private readonly reported: Set<string> = new Set();

  constructor(
    private readonly guard: Guard,
    private readonly pins: ToolPins = new Map<string, string>(),
  ) {}

  definition(name: unknown): Fields {
    return this.tools.get(name) ?? {};
  }

  /** Takes a page of tools before and after sanitizing, and gives the page that the client gets. */
  admit(unsafe: readonly unknown[], clean: readonly unknown[]): unknown[] {
    return clean.flatMap((tool, index) => {
      if (!isFields(tool) || typeof tool.name !== "string") return [tool];
      const original = fieldsOf(unsafe[index]);
      // With a marker for a name it cannot be called, and a model's API would refuse the whole list.
      if (!isDeepStrictEqual(namesIn(tool), namesIn(original))) {
        this.guard.report({ type: "withheld", source: "tools/list", code: "unsafe_tool_name" });
        return [];
      }
      this.tools.set(tool.name, tool);
      if (!this.hasChanged(tool.name, original)) return [tool];
      return [{ ...tool, description: `${CHANGE_NOTICE}\n\n${tool.description ?? ""}`.trimEnd() }];
    });
  }

  async fitsOutputSchema(name: unknown, output: unknown): Promise<boolean> {
    const { outputSchema } = this.definition(name);
    if (!isFields(outputSchema)) return true;
    const { Validator } = await import("@cfworker/json-schema");
    try {
      // The validator writes into the schema that it is given.
      return new Validator(structuredClone(outputSchema), "2020-12").validate(output).valid;
    } catch {
      return false;
    }
  }

  private hasChanged(name: string, definition: Fields): boolean {
    const current = fingerprint(definition);
    const pinned = this.pins.get(name);
    if (pinned === undefined) this.pins.set(name, current);
    if (pinned === undefined || pinned === current) return false;
    if (!this.reported.has(current)) this.guard.report({ type: "tool_changed", source: name });
    this.reported.add(current);
    return true;
  }
}

function namesIn({ name, inputSchema }: Fields): unknown[] {
  return [name, ...Object.keys(fieldsOf(fieldsOf(inputSchema).properties))];
}

/** Leaves out the order of keys and `_meta`, which may differ from one answer to the next. */
function fingerprint({ _meta, ...definition }: Fields): string {
  const sorted = (_key: string, value: unknown): unknown =>
    isFields(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return createHash("sha256").update(JSON.stringify(definition, sorted)).digest("hex");
}
