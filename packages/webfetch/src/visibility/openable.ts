import { IDENTITY } from "../css/effects.js";
import type { Values } from "../css/values.js";
import { attribute, type Element, hasAttribute, words } from "../html/tree.js";

/** What tab widgets call their panels when they give them no role. */
const PANEL_CLASSES: ReadonlySet<string> = words("tab-pane tab-panel tabpanel tabcontent tabs-panel tabbed-block");
const TOGGLES: readonly string[] = ["aria-expanded", "aria-selected", "data-toggle", "data-bs-toggle"];
const TARGETS: readonly string[] = ["aria-controls", "data-target", "data-bs-target", "href"];

/** The ids of the elements that some tab or button opens. */
export function findControlledIds(elements: readonly Element[]): Set<string> {
  const ids = new Set<string>();
  for (const element of elements) {
    if (element.attributes.length === 0) continue;
    const popover = attribute(element, "popovertarget");
    if (popover) ids.add(popover);
    if (attribute(element, "role") !== "tab" && !element.attributes.some(({ name }) => TOGGLES.includes(name)))
      continue;
    for (const name of TARGETS) for (const id of attribute(element, name)?.match(/[^\s#]+/g) ?? []) ids.add(id);
  }
  return ids;
}

export function isPanel(element: Element, controlledIds: ReadonlySet<string>): boolean {
  return (
    attribute(element, "role") === "tabpanel" ||
    element.classes.some((name) => PANEL_CLASSES.has(name)) ||
    (hasAttribute(element, "id") && controlledIds.has(attribute(element, "id") as string))
  );
}

/** Undoes the ways in which panels are closed. Tiny or white text in a panel is as hidden as anywhere else. */
export function opened(values: Values, parent: Values): Values {
  return {
    ...values,
    display: values.display === "none" ? "block" : values.display,
    visibility: parent.visibility,
    contentVisibility: "visible",
    opacity: 1,
    height: "auto",
    maxHeight: "auto",
    transform: IDENTITY,
  };
}
