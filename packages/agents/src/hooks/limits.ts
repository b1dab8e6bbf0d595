/** The longest event, in UTF-16 code units. */
export const MAX_EVENT_LENGTH: number = 50_000_000;

/** Half of the minute that a host is told to wait, since a host that gives up first may let the action pass. */
export const HOOK_TIMEOUT_MS: number = 30_000;

/** How many words of one call are looked up on disk as the names of files. */
export const MAX_PATH_CANDIDATES: number = 2_000;

/** A conversation's log is summed up in a snapshot each time it has grown by this much. */
export const SNAPSHOT_EVERY_BYTES: number = 256 * 1024;

/** A conversation is forgotten after this long without an event. */
export const CONVERSATION_LIFETIME_MS: number = 30 * 24 * 60 * 60 * 1000;
