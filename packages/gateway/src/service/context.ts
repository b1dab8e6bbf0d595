import type { Settings } from "../config.js";
import type { Mirror } from "../git/mirror.js";
import type { Remote } from "../git/remote.js";
import type { Store } from "../records/store.js";

/** What the service has at hand for one repository. */
export interface RepoContext {
  settings: Settings;
  store: Store;
  mirror: Mirror;
  remote: Remote;
  /** Aborted when the service stops. */
  signal: AbortSignal;
  /** Says that there is new work, which would otherwise wait for the next poll. */
  wake(): void;
  /** One line for the service's operator. */
  notify(message: string): void;
}
