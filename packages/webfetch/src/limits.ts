export const DEFAULT_MAX_CHARS: number = 50_000;

export const MAX_TITLE_CHARS: number = 500;
