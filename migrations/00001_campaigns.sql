-- +goose Up

CREATE TABLE campaigns (
    id            INTEGER PRIMARY KEY,
    guild         TEXT NOT NULL UNIQUE,
    -- Both outlast an undo and a reset, so that an old button never meets a new creature or entry.
    last_creature INTEGER NOT NULL DEFAULT 0,
    entry_floor   INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Everything that a command can change and /undo can put back. Each is read and written whole.
CREATE TABLE records (
    campaign INTEGER NOT NULL REFERENCES campaigns (id),
    kind     TEXT NOT NULL CHECK (kind IN ('settings', 'creature', 'bestiary', 'encounter', 'player', 'habit')),
    -- Empty for settings; else a creature's id, a folded name, a channel, a user, a creature's id.
    key      TEXT NOT NULL,
    -- Copied out of the body, so that creatures can be listed without decoding them.
    name     TEXT GENERATED ALWAYS AS (body ->> 'name') STORED,
    owner    TEXT GENERATED ALWAYS AS (body ->> 'owner') STORED,
    hidden   INTEGER GENERATED ALWAYS AS (body ->> 'hidden') STORED,
    cr       REAL GENERATED ALWAYS AS (body ->> 'cr') STORED,
    body     TEXT NOT NULL, -- JSON
    UNIQUE (campaign, kind, key)
) STRICT;

-- The log, one row for each command that changed or rolled something. Kept for good.
CREATE TABLE entries (
    id       INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns (id),
    number   INTEGER NOT NULL, -- what users see
    at       INTEGER NOT NULL, -- Unix seconds
    channel  TEXT NOT NULL,
    user     TEXT NOT NULL,
    summary  TEXT NOT NULL,
    secret   INTEGER NOT NULL,
    undone   INTEGER NOT NULL,
    amends   INTEGER NOT NULL, -- the number of the attack that this one replaced, or 0
    amended  INTEGER NOT NULL, -- whether a later entry replaces this one
    events   TEXT,             -- JSON
    volley   TEXT,             -- JSON: an attack with its dice
    UNIQUE (campaign, number)
) STRICT;

-- What an entry touched, as it was before. Only a campaign's latest entries keep theirs.
CREATE TABLE images (
    entry INTEGER PRIMARY KEY REFERENCES entries (id) ON DELETE CASCADE,
    body  TEXT NOT NULL -- JSON: a list of {kind, key, before}; no "before" if the entry made the record
) STRICT;

-- Interactions that have been applied, so that one delivered twice lands once. They expire.
CREATE TABLE interactions (
    id TEXT PRIMARY KEY,
    at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- An uploaded campaign that waits for its GM to confirm the import.
CREATE TABLE staged (
    campaign INTEGER PRIMARY KEY REFERENCES campaigns (id),
    ticket   INTEGER NOT NULL, -- carried by the button that confirms it
    at       INTEGER NOT NULL,
    body     BLOB NOT NULL
) STRICT;

-- Where the slash commands were last registered, so that a change of scope can clear the old list.
CREATE TABLE registration (
    only  INTEGER PRIMARY KEY CHECK (only = 1),
    guild TEXT NOT NULL -- empty for every server
) STRICT;
