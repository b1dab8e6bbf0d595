/** The most outgoing text that one call may hold, in UTF-16 code units. */
export const MAX_OUTBOUND_LENGTH: number = 10_000_000;

export const MAX_COMMAND_LENGTH: number = 1_000_000;

/** The most words, and the most patterns among them, that are looked up on disk for one command line. */
export const MAX_COMMAND_WORDS: number = 10_000;
export const MAX_COMMAND_GLOBS: number = 200;

/** Linux's PATH_MAX. */
export const MAX_PATH_LENGTH: number = 4_096;

/** How many addresses a conversation remembers of each kind: the user's, untrusted ones, and links. */
export const MAX_ADDRESSES: number = 20_000;
