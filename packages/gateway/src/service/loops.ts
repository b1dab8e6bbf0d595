import { setTimeout as sleep } from "node:timers/promises";
import { describeFailure } from "../errors.js";

/** Approvals are written by other processes, so the service has to look for them. */
const POLL_MS: number = 100;
const MINUTE_MS: number = 60_000;
const PAUSE_AFTER_FAULT_MS: number = 5_000;

type Work = () => unknown;

/** The service's background work. Each loop runs until the signal is aborted, and never overlaps itself. */
export class Loops {
  readonly #stopping: AbortSignal;
  readonly #notify: (message: string) => void;
  readonly #running: Promise<void>[] = [];
  readonly #alarms: Set<AbortController> = new Set();
  #wakings: number = 0;

  constructor(stopping: AbortSignal, notify: (message: string) => void) {
    this.#stopping = stopping;
    this.#notify = notify;
    stopping.addEventListener("abort", () => this.wake());
  }

  poll(work: Work): void {
    this.#repeat(async () => {
      const wakings = this.#wakings;
      if (!(await this.survive(work))) return pause(PAUSE_AFTER_FAULT_MS, this.#stopping);
      if (wakings !== this.#wakings) return;
      const alarm = new AbortController();
      this.#alarms.add(alarm);
      await pause(POLL_MS, alarm.signal);
      this.#alarms.delete(alarm);
    });
  }

  everyMinute(work: Work): void {
    this.#repeat(() => this.survive(work).then(() => pause(MINUTE_MS, this.#stopping)));
  }

  /** Makes each poll come at once. */
  wake(): void {
    this.#wakings++;
    for (const alarm of this.#alarms) alarm.abort();
  }

  /** A fault in one piece of work must not take the service down. False after a fault. */
  async survive(work: Work): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      const { code, message, detail } = describeFailure(error);
      if (!this.#stopping.aborted) this.#notify(`${message} (${code}) ${detail ?? ""}`);
      return false;
    }
  }

  async ended(): Promise<void> {
    await Promise.all(this.#running);
  }

  #repeat(round: () => Promise<void>): void {
    const loop = async (): Promise<void> => {
      while (!this.#stopping.aborted) await round();
    };
    this.#running.push(loop());
  }
}

function pause(milliseconds: number, until: AbortSignal): Promise<void> {
  return sleep(milliseconds, undefined, { signal: until }).catch(() => {});
}
