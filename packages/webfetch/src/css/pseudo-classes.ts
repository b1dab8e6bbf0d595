import { attribute, closest, type Element, hasAttribute, words } from "../html/tree.js";

export type Test = (element: Element) => boolean;

export const never: Test = () => false;
export const always: Test = () => true;

const CONTROLS: ReadonlySet<string> = words("button input select textarea option optgroup fieldset");
const isLink: Test = (element) => (element.tag === "a" || element.tag === "area") && hasAttribute(element, "href");
const isEditable: Test = (element) =>
  element.tag === "input" || element.tag === "textarea" || hasAttribute(element, "contenteditable");
const isRoot: Test = ({ parent }) => parent === undefined;

/** States that a page is not in when it has just loaded. */
const PASSING_STATES: ReadonlySet<string> = words(`hover active focus focus-within focus-visible visited target
  fullscreen modal popover-open autofill -webkit-autofill indeterminate invalid user-invalid user-valid in-range
  out-of-range default picture-in-picture host`);

export const PSEUDO_CLASSES: ReadonlyMap<string, Test> = new Map([
  ...[...PASSING_STATES].map((name) => [name, never] as const),
  ...Object.entries<Test>({
    root: isRoot,
    scope: isRoot,
    empty: ({ children }) => children.length === 0,
    link: isLink,
    "any-link": isLink,
    // Scripts would define a page's custom elements.
    defined: always,
    open: (element) => hasAttribute(element, "open"),
    checked: (element) => hasAttribute(element, element.tag === "option" ? "selected" : "checked"),
    disabled: (element) => CONTROLS.has(element.tag) && hasAttribute(element, "disabled"),
    enabled: (element) => CONTROLS.has(element.tag) && !hasAttribute(element, "disabled"),
    required: (element) => CONTROLS.has(element.tag) && hasAttribute(element, "required"),
    optional: (element) => CONTROLS.has(element.tag) && !hasAttribute(element, "required"),
    valid: (element) => CONTROLS.has(element.tag) || element.tag === "form",
    "placeholder-shown": (element) => hasAttribute(element, "placeholder") && !attribute(element, "value"),
    "read-write": isEditable,
    "read-only": (element) => !isEditable(element),
  }),
]);

/** The same states for any element that a click could put in them. */
export const AFTER_A_CLICK: ReadonlyMap<string, Test> = new Map(
  Object.entries<Test>({
    checked: ({ tag }) => tag === "input",
    target: (element) => hasAttribute(element, "id"),
  }),
);

/** Each is the same as these functions with the argument 1. */
export const POSITIONS: ReadonlyMap<string, readonly string[]> = new Map(
  ["child", "of-type"].flatMap((kind): [string, string[]][] => [
    [`first-${kind}`, [`nth-${kind}`]],
    [`last-${kind}`, [`nth-last-${kind}`]],
    [`only-${kind}`, [`nth-${kind}`, `nth-last-${kind}`]],
  ]),
);

export function inheritedAttribute(element: Element, name: string): string | undefined {
  const owner = closest(element, (candidate) => hasAttribute(candidate, name));
  return owner && attribute(owner, name)?.toLowerCase();
}

/** Reads `an+b`, and gives the test of a position counted from one. */
export function readFormula(text: string): ((position: number) => boolean) | undefined {
  const formula = text
    .replace(/\s/g, "")
    .toLowerCase()
    .replace(/^odd$/, "2n+1")
    .replace(/^even$/, "2n");
  if (/^[+-]?\d+$/.test(formula)) return (position) => position === Number(formula);
  const [, sign, digits, constant = "0"] = /^([+-]?)(\d*)n([+-]\d+)?$/.exec(formula) ?? [];
  if (sign === undefined) return undefined;
  const step = Number(sign + (digits || "1"));
  return (position) => {
    const distance = position - Number(constant);
    return distance === 0 || (distance % step === 0 && distance / step > 0);
  };
}

export const ATTRIBUTE_OPERATORS: ReadonlyMap<string, (actual: string, wanted: string) => boolean> = new Map(
  Object.entries<(actual: string, wanted: string) => boolean>({
    "=": (actual, wanted) => actual === wanted,
    "~=": (actual, wanted) => wanted !== "" && actual.split(/\s+/).includes(wanted),
    "|=": (actual, wanted) => actual === wanted || actual.startsWith(`${wanted}-`),
    "^=": (actual, wanted) => wanted !== "" && actual.startsWith(wanted),
    "$=": (actual, wanted) => wanted !== "" && actual.endsWith(wanted),
    "*=": (actual, wanted) => wanted !== "" && actual.includes(wanted),
  }),
);
