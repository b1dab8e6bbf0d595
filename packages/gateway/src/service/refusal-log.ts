import type { Failure } from "../errors.js";
import { FORMS } from "../names.js";
import { appendLog, GATEWAY } from "../records/log.js";
import type { Store } from "../records/store.js";
import { WORKER } from "./routes.js";

/** A refusal costs a worker nothing and the gateway a write to disk, so a flood of them is only counted. */
const MAX_LOGGED_PER_FLUSH: number = 200;

export class RefusalLog {
  readonly #store: Store;
  #count: number = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  record(failure: Failure, url: string = ""): void {
    if (++this.#count > MAX_LOGGED_PER_FLUSH) return;
    const query = new URLSearchParams(url.split("?", 2)[1]);
    const names = (["repo", "task", "sha"] as const)
      .filter((key) => FORMS[key].pattern.test(query.get(key) ?? ""))
      .map((key) => [key, query.get(key)]);
    appendLog(this.#store, WORKER, "refused", undefined, { ...Object.fromEntries(names), ...failure });
  }

  flush(): void {
    const count = this.#count - MAX_LOGGED_PER_FLUSH;
    this.#count = 0;
    if (count > 0) appendLog(this.#store, GATEWAY, "more_refused", undefined, { count });
  }
}
