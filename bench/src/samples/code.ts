/** Model-written: source code, an API response, logs, a diff and configuration. */
export const CODE: readonly string[] = [
  `import csv
from collections import defaultdict
from pathlib import Path


def monthly_totals(path: Path, *, ignore_errors: bool = False) -> dict[str, float]:
    """Sum the amount column of a ledger by month."""
    totals: dict[str, float] = defaultdict(float)
    with path.open(newline="", encoding="utf-8") as handle:
        for number, row in enumerate(csv.DictReader(handle), start=2):
            try:
                totals[row["date"][:7]] += float(row["amount"].replace(",", ""))
            except (KeyError, ValueError) as error:
                if not ignore_errors:
                    raise SystemExit(f"{path}:{number}: {error!r}") from error
    return dict(sorted(totals.items()))


if __name__ == "__main__":
    for month, total in monthly_totals(Path("ledger.csv")).items():
        print(f"{month}  {total:>12,.2f}")
`,
  `{
  "id": 4821907,
  "node_id": "UmVsZWFzZTo0ODIxOTA3OnN0YWJsZQ==",
  "tag": "v3.8.1",
  "url": "https://api.example.com/repos/tidewater/gauge/releases/4821907?per_page=50&page=1",
  "author": { "login": "mkowalczyk", "type": "User", "site_admin": false },
  "created_at": "2026-05-18T09:41:07Z",
  "notes": "Fixes rounding of negative readings.\\nDrops support for the v1 socket protocol.",
  "assets": [
    { "name": "gauge-linux-arm64.tar.gz", "size": 7340211, "downloads": 1893,
      "sha256": "9c41e07b5d2fa8631b0e4c7d92a5f318e6b04d7ac1f2953e8d60b7a4c3f1e925" },
    { "name": "gauge-windows-x64.zip", "size": 8122940, "downloads": 644,
      "sha256": "27d8b3f90a6c51e4f7093bd2c8e15a46039f7cb1d5e28a60b49c3f7e1d02a8b5" }
  ],
  "draft": false,
  "discussion": null
}`,
  `2026-03-09T02:14:51.203Z INFO  scheduler  job=nightly-export attempt=1 started
2026-03-09T02:14:51.877Z DEBUG pool       acquired connection 7/20 in 12ms
2026-03-09T02:15:21.880Z WARN  storage    PUT /exports/2026/03/orders%20full.parquet timed out after 30s
2026-03-09T02:15:23.014Z ERROR scheduler  java.io.IOException: upload aborted at part 14 of 31
\tat com.example.export.Uploader.flush(Uploader.java:212)
\tat com.example.export.NightlyJob.run(NightlyJob.java:88)
\tat java.base/java.util.concurrent.FutureTask.run(FutureTask.java:317)
2026-03-09T02:20:00.002Z INFO  scheduler  job=nightly-export attempt=2 resumed from previous checkpoint
192.0.2.41 - - [09/Mar/2026:02:20:07 +0000] "GET /health HTTP/1.1" 200 17 "-" "probe/1.29"
198.51.100.8 - ana [09/Mar/2026:02:20:09 +0000] "POST /v2/carts/881/items HTTP/2.0" 201 342 "-" "Mozilla/5.0 (X11; Linux x86_64)"
2026-03-09T02:23:44.590Z INFO  scheduler  job=nightly-export finished rows=1204771 bytes=96.3MiB
`,
  `diff --git a/src/queue.rs b/src/queue.rs
index 5b1e9c2..e07a4d8 100644
--- a/src/queue.rs
+++ b/src/queue.rs
@@ -41,11 +41,14 @@ impl<T: Send> Queue<T> {
     pub fn pop(&self, timeout: Duration) -> Result<Option<T>, Closed> {
-        let mut items = self.items.lock().unwrap();
-        if items.is_empty() {
-            items = self.ready.wait_timeout(items, timeout).unwrap().0;
-        }
+        // A wake-up does not prove that an item arrived.
+        let (mut items, _) = self
+            .ready
+            .wait_timeout_while(self.items.lock()?, timeout, |items| items.is_empty())?;
         Ok(items.pop_front())
     }
`,
  `services:
  web:
    build: { context: ., target: runtime }
    user: "1000:1000"
    ports: ["8080:8080"]
    environment:
      DATABASE_URL: postgres://db:5432/shop?sslmode=disable
      LOG_LEVEL: info
    command: sh -c 'migrate up && exec server --workers 4 2>&1'
    depends_on:
      db: { condition: service_healthy }
  db:
    image: postgres:16-alpine
    volumes: [data:/var/lib/postgresql/data]
    healthcheck:
      test: ["CMD-SHELL", "pg_isready -q || exit 1"]
      interval: 5s
`,
];
