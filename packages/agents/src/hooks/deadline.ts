import { runInNewContext } from "node:vm";
import { GuardedError } from "@guarded/sanitize/url/core";

/** The time that is left for one event. */
export class Deadline {
  readonly #end: number;

  constructor(milliseconds: number) {
    this.#end = Date.now() + milliseconds;
  }

  /** Stops `work` if it blocks, as a custom detector's regular expression can, and gives up on it if it waits. */
  async run<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const timeout = Math.max(1, Math.ceil(this.#end - Date.now()));
    const timedOut = (): GuardedError => new GuardedError("timed_out", "The check took too long.");
    let timer: NodeJS.Timeout | undefined;
    try {
      const late = new Promise<never>((_resolve, reject) => {
        timer = setTimeout(() => reject(timedOut()), timeout);
      });
      return await Promise.race([runInNewContext("work()", { work }, { timeout }), late]);
    } catch (error) {
      throw (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? timedOut() : error;
    } finally {
      clearTimeout(timer);
    }
  }
}
