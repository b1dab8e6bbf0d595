import { attribute, childElements, type Element, words } from "../html/tree.js";

/** A place that a spanning cell covers is `undefined`. */
export type Grid = (Element | undefined)[][];

/** A table that holds these lays a page out, and is read as a sequence of blocks. */
const LAYOUT_SIGNS: ReadonlySet<string> = words("table pre h1 h2 h3 h4 blockquote article");
const MAX_CELL_SIZE_WITHOUT_HEADER: number = 600;
const MAX_SPAN: number = 64;
/** Spans can make a grid far larger than its page. */
const MAX_PLACES_PER_CELL: number = 8;

function holdsLayout(element: Element): boolean {
  return element.children.some(
    (child) => typeof child !== "string" && (LAYOUT_SIGNS.has(child.tag) || holdsLayout(child)),
  );
}

const spanOf = (cell: Element, name: string): number =>
  Math.min(MAX_SPAN, Math.max(1, Number.parseInt(attribute(cell, name) ?? "", 10) || 1));

/** The cells of a table of data, or `undefined` for any other table. */
export function toGrid(table: Element, skipped: ReadonlySet<Element>): Grid | undefined {
  if (/^(?:presentation|none)$/.test(attribute(table, "role") ?? "") || holdsLayout(table)) return undefined;
  const partsOf = (element: Element): Element[] => childElements(element).filter((child) => !skipped.has(child));
  const sections = partsOf(table).filter(({ tag }) => tag !== "caption");
  const rows = sections
    .flatMap(partsOf)
    .map(partsOf)
    .filter((row) => row.length > 0);
  const cells = rows.flat();
  const hasHeader = cells.some(({ tag }) => tag === "th");
  if (!hasHeader && (rows.length < 2 || cells.some(({ size }) => size > MAX_CELL_SIZE_WITHOUT_HEADER)))
    return undefined;

  const coveredUntil: number[] = [];
  const grid: Grid = [];
  let placesLeft = cells.length * MAX_PLACES_PER_CELL;
  for (const [index, row] of rows.entries()) {
    const places: Grid[number] = [];
    for (const cell of row) {
      while ((coveredUntil[places.length] ?? 0) > index) places.push(undefined);
      for (let column = 0; column < spanOf(cell, "colspan"); column++) {
        coveredUntil[places.length] = index + spanOf(cell, "rowspan");
        places.push(column === 0 ? cell : undefined);
      }
    }
    placesLeft -= places.length;
    if (placesLeft < 0) return undefined;
    grid.push(places);
  }
  // The first row decides how many columns a Markdown table has.
  while (grid[0] && grid[0].length < coveredUntil.length) grid[0].push(undefined);
  return coveredUntil.length > 1 ? grid : undefined;
}
