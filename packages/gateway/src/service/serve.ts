import { setMaxListeners } from "node:events";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type ConfigSource, type GatewayConfig, resolveSettings, type Settings } from "../config.js";
import { describeFailure } from "../errors.js";
import { Mirror } from "../git/mirror.js";
import { Remote } from "../git/remote.js";
import { prepareState } from "../permissions.js";
import { lockService, Store } from "../records/store.js";
import type { RepoContext } from "./context.js";
import { delegateDue } from "./delegator.js";
import { INCOMING_FOLDER, Intake } from "./intake.js";
import { publishDue } from "./publisher.js";
import { RefusalLog } from "./refusal-log.js";
import { route } from "./routes.js";
import { listen } from "./socket.js";

export interface ServeOptions extends ConfigSource {
  /** Gets a line for each failed push and each fault of the service. */
  onNotice?(message: string): void;
}

export interface Service {
  socket: string;
  /** Work that is cut short is taken up again at the next start. */
  close(): Promise<void>;
}

/** Approvals are written by other processes, so the service looks for them. */
const POLL_MS: number = 100;
const HOUSEKEEPING_MS: number = 60_000;
const PAUSE_AFTER_FAULT_MS: number = 5_000;

/** Starts the service. It is listening when the promise resolves. */
export async function serve(config: GatewayConfig, options: ServeOptions = {}): Promise<Service> {
  const settings = resolveSettings(config, options);
  prepareState(settings);
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const cleanUps: CleanUp[] = [lockService(settings.state)];
  const close = async (): Promise<void> => {
    stopping.abort();
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  };
  try {
    await start(settings, stopping.signal, options.onNotice ?? (() => {}), cleanUps);
  } catch (error) {
    await close();
    throw error;
  }
  return { socket: settings.socket, close };
}

type CleanUp = () => unknown;

async function start(
  settings: Settings,
  signal: AbortSignal,
  notify: RepoContext["notify"],
  cleanUps: CleanUp[],
): Promise<void> {
  const store = new Store(settings.state);
  cleanUps.push(() => store.close());
  // Whoever restarts the service has probably mended something.
  store.run("UPDATE approvals SET due_at = 0 WHERE live OR in_doubt");
  const incoming = join(settings.state, INCOMING_FOLDER);
  await rm(incoming, { recursive: true, force: true, maxRetries: 5 });
  await mkdir(incoming, { mode: 0o700 });

  /** A fault in one piece of work must not take the service down. False after a fault. */
  const survive = async (work: () => unknown): Promise<boolean> => {
    try {
      await work();
      return true;
    } catch (error) {
      const { code, message, detail } = describeFailure(error);
      if (!signal.aborted) notify(`${message} (${code}) ${detail ?? ""}`);
      return false;
    }
  };
  const repeat = (intervalMs: number, work: () => unknown): void => {
    const loop = async (): Promise<void> => {
      while (!signal.aborted) {
        const pause = (await survive(work)) ? intervalMs : Math.max(intervalMs, PAUSE_AFTER_FAULT_MS);
        await sleep(pause, undefined, { signal }).catch(() => {});
      }
    };
    const ended = loop();
    cleanUps.push(() => ended);
  };

  const intakes = new Map<string, Intake>();
  for (const repo of settings.repos.values()) {
    const mirror = new Mirror(settings, repo, signal);
    await mirror.prepare();
    const context: RepoContext = { settings, store, mirror, remote: new Remote(mirror), signal, notify };
    const intake = new Intake(context);
    intakes.set(repo.name, intake);
    // Apart, so that a slow check never delays what a person has approved.
    repeat(POLL_MS, () => publishDue(context));
    repeat(POLL_MS, () => delegateDue(context));
    repeat(HOUSEKEEPING_MS, () => intake.tidy());
  }

  const refusals = new RefusalLog(store);
  repeat(HOUSEKEEPING_MS, () => refusals.flush());
  cleanUps.push(() => survive(() => refusals.flush()));
  const stopListening = await listen({
    path: settings.socket,
    timeoutMs: settings.limits.requestTimeoutMs,
    answer: (message) => route({ settings, store, intakes, signal }, message),
    onRefusal: (failure, url) => survive(() => refusals.record(failure, url)),
  });
  cleanUps.push(stopListening);
}
