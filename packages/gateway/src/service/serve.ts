import { setMaxListeners } from "node:events";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { type ConfigSource, type GatewayConfig, resolveSettings, type Settings } from "../config.js";
import { Mirror } from "../git/mirror.js";
import { Remote } from "../git/remote.js";
import { prepareState } from "../permissions.js";
import { lockService, Store } from "../records/store.js";
import type { RepoContext } from "./context.js";
import { delegateDue } from "./delegator.js";
import { INCOMING_FOLDER, Intake } from "./intake.js";
import { Loops } from "./loops.js";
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

  const loops = new Loops(signal, notify);
  cleanUps.push(() => loops.ended());
  const wake = (): void => loops.wake();
  const intakes = new Map<string, Intake>();
  for (const repo of settings.repos.values()) {
    const mirror = new Mirror(settings, repo, signal);
    await mirror.prepare();
    const context: RepoContext = { settings, store, mirror, remote: new Remote(mirror), signal, notify, wake };
    const intake = new Intake(context);
    intakes.set(repo.name, intake);
    // Apart, so that a slow check never delays what a person has approved.
    loops.poll(() => publishDue(context));
    loops.poll(() => delegateDue(context));
    loops.everyMinute(() => intake.tidy());
  }

  const refusals = new RefusalLog(store);
  loops.everyMinute(() => refusals.flush());
  cleanUps.push(() => loops.survive(() => refusals.flush()));
  const stopListening = await listen({
    path: settings.socket,
    timeoutMs: settings.limits.requestTimeoutMs,
    answer: (message) => route({ settings, store, intakes, signal }, message),
    onRefusal: (failure, url) => loops.survive(() => refusals.record(failure, url)),
  });
  cleanUps.push(stopListening);
}
