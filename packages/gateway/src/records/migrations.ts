/**
 * Step N takes a database from schema version N to N + 1. Users keep their databases across releases: add a step for
 * every change, and never edit one that has shipped. Times are milliseconds since 1970.
 */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE requests (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    repo TEXT NOT NULL,
    task TEXT NOT NULL,
    sha TEXT NOT NULL,
    base_sha TEXT,
    state TEXT NOT NULL CHECK (state IN ('pending', 'approved', 'published', 'rejected', 'superseded', 'failed')),
    merged INTEGER NOT NULL DEFAULT 0,
    problem_code TEXT,
    problem_message TEXT,
    checks TEXT NOT NULL DEFAULT '{}',
    requested_at INTEGER NOT NULL,
    asked_at INTEGER NOT NULL, -- when the worker last asked
    tries INTEGER NOT NULL DEFAULT 0,
    due_at INTEGER -- when to try the delegations; null for never
  ) STRICT;
  CREATE INDEX requests_by_task ON requests (repo, task);
  CREATE INDEX requests_by_state ON requests (repo, state);
  CREATE INDEX requests_by_time ON requests (repo, asked_at);

  CREATE TABLE delegations (
    id TEXT PRIMARY KEY,
    repo TEXT NOT NULL,
    action TEXT NOT NULL CHECK (action IN ('push', 'merge')),
    max_uses INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    revoked INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL,
    created_by TEXT NOT NULL
  ) STRICT;

  -- A delegation's uses are its rows here, so a use and its approval cannot come apart.
  CREATE TABLE approvals (
    seq INTEGER PRIMARY KEY,
    request TEXT NOT NULL REFERENCES requests (id),
    repo TEXT NOT NULL,
    task TEXT NOT NULL,
    sha TEXT NOT NULL,
    action TEXT NOT NULL CHECK (action IN ('push', 'merge')),
    delegation TEXT REFERENCES delegations (id),
    live INTEGER NOT NULL DEFAULT 1, -- neither carried out, failed nor withdrawn
    in_doubt INTEGER NOT NULL DEFAULT 0, -- a push began, and its outcome is not known
    tries INTEGER NOT NULL DEFAULT 0,
    due_at INTEGER NOT NULL DEFAULT 0,
    UNIQUE (delegation, request)
  ) STRICT;
  CREATE INDEX approvals_by_request ON approvals (request);
  CREATE INDEX approvals_open ON approvals (repo) WHERE live OR in_doubt;

  CREATE TABLE log (
    seq INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    who TEXT NOT NULL,
    event TEXT NOT NULL,
    request TEXT,
    detail TEXT NOT NULL
  ) STRICT;
  CREATE INDEX log_by_request ON log (request);
  CREATE TRIGGER log_keeps_rows BEFORE DELETE ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
  CREATE TRIGGER log_keeps_values BEFORE UPDATE ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
  CREATE TRIGGER log_keeps_places BEFORE INSERT ON log WHEN EXISTS (SELECT 1 FROM log WHERE seq = NEW.seq)
    BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
  `,
];
