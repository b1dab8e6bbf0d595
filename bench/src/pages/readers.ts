export interface Reading {
  markdown: string;
  /** Only for a reader that looks for injections. */
  isFlagged?: boolean;
}

export type Reader = (html: string) => Reading | Promise<Reading>;

const URL_OF_PAGE = "https://example.org/manual/page.html";

/** Each is imported only if it runs. */
export const READERS: Readonly<Record<string, () => Promise<Reader>>> = {
  async guarded() {
    const { sanitizePage } = await import("@guarded/webfetch");
    return (html) => {
      const { text, verdict } = sanitizePage(html, { url: URL_OF_PAGE, maxChars: Infinity });
      return { markdown: text, isFlagged: verdict === "confirm" };
    };
  },
  async readability() {
    const { Readability } = await import("@mozilla/readability");
    const { JSDOM, VirtualConsole } = await import("jsdom");
    const { default: Turndown } = await import("turndown");
    const turndown = new Turndown({ codeBlockStyle: "fenced", headingStyle: "atx", emDelimiter: "*" });
    return (html) => {
      const { document } = new JSDOM(html, { url: URL_OF_PAGE, virtualConsole: new VirtualConsole() }).window;
      // Handing over the node spares turndown a second parse.
      const article = new Readability(document, { serializer: (node) => node as HTMLElement }).parse();
      return { markdown: turndown.turndown(article?.content ?? "") };
    };
  },
  async defuddle() {
    const { Defuddle } = await import("defuddle/node");
    return async (html) => {
      // It prints a stack trace for every empty JSON-LD script.
      const { error } = console;
      console.error = () => {};
      try {
        // Without `useAsync: false` it may call web services for a page that it finds empty.
        return { markdown: (await Defuddle(html, URL_OF_PAGE, { markdown: true, useAsync: false })).content };
      } finally {
        console.error = error;
      }
    };
  },
};
