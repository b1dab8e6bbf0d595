import type { LogEntry } from "../types.js";
import type { Store } from "./store.js";
import { isoTime } from "./values.js";

export const GATEWAY: string = "gateway";

interface Subject {
  id: string;
  repo: string;
  task: string;
  sha: string;
}

type LogRow = Omit<LogEntry, "at" | "detail"> & { at: number; detail: string };

export function appendLog(store: Store, who: string, event: string, about?: Subject, more?: LogEntry["detail"]): void {
  const detail = JSON.stringify({ repo: about?.repo, task: about?.task, sha: about?.sha, ...more });
  const sql = "INSERT INTO log (at, who, event, request, detail) VALUES (?, ?, ?, ?, ?)";
  store.run(sql, Date.now(), who, event, about?.id ?? null, detail);
}

export function readLog(store: Store, request?: string): LogEntry[] {
  const rows =
    request === undefined
      ? store.all<LogRow>("SELECT * FROM log ORDER BY seq")
      : store.all<LogRow>("SELECT * FROM log WHERE request = ? ORDER BY seq", request);
  return rows.map((row) => ({ ...row, at: isoTime(row.at), detail: JSON.parse(row.detail) }));
}
