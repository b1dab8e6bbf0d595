import { randomBytes } from "node:crypto";

const MAX_DOUBLINGS: number = 6;

export function newId(): string {
  return randomBytes(6).toString("hex");
}

export function isoTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}

export function nextTryAt(tries: number, retryMs: number): number {
  return Date.now() + retryMs * 2 ** Math.min(tries, MAX_DOUBLINGS);
}
