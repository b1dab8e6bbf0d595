import { ENGLISH } from "./english.js";
import { JAPANESE } from "./japanese.js";

const PARAGRAPHS: readonly string[] = [...ENGLISH, ...JAPANESE].flatMap((text) => text.split("\n\n"));
const hex = (seed: number): string => (Math.imul(seed + 1, 0x9e3779b1) >>> 0).toString(16).padStart(8, "0");

function ticket(id: number): object {
  const login = `member${id % 23}`;
  const body = PARAGRAPHS[id % PARAGRAPHS.length] as string;
  return {
    id,
    revision: hex(id) + hex(id * 31) + hex(id * 57),
    url: `https://api.example.com/projects/harbour/tickets/${id}`,
    title: body.slice(0, 48),
    body,
    state: id % 3 ? "open" : "closed",
    locked: false,
    comments: id % 11,
    labels: ["bug", "docs", "help wanted"].slice(id % 4).map((name) => ({ name, color: hex(name.length).slice(2) })),
    author: { id: id % 23, login, url: `https://api.example.com/users/${login}`, type: "User", admin: false },
    milestone: null,
    created_at: new Date(1.7e12 + id * 7_654_321).toISOString(),
  };
}

/** Pages of an imaginary issue tracker, as JSON text. */
export const API_RESPONSES: readonly string[] = Array.from({ length: 20 }, (_, page) =>
  JSON.stringify({ page, items: Array.from({ length: 20 }, (_, index) => ticket(page * 20 + index)) }),
);
