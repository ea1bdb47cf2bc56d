-- +goose Up

-- Each row is one edition of a campaign. An import, a reset or a restore makes another edition
-- the live one, and so takes no longer for a large campaign than for a small one.
CREATE TABLE new_campaigns (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    guild         TEXT NOT NULL,
    -- Which of the server's campaigns: 0 for main, and otherwise the id of its first edition.
    serial        INTEGER NOT NULL DEFAULT 0,
    name          TEXT NOT NULL DEFAULT 'main',
    -- A draft is still being written, a kept one can be brought back, and a dropped one is being erased.
    state         TEXT NOT NULL DEFAULT 'live' CHECK (state IN ('draft', 'live', 'kept', 'dropped')),
    since         INTEGER NOT NULL DEFAULT 0, -- when it became a draft, or kept, in Unix microseconds
    cause         TEXT NOT NULL DEFAULT '',   -- what took a kept one out of play
    -- Both pass from edition to edition, so that an old button never meets a new creature or entry.
    last_creature INTEGER NOT NULL DEFAULT 0,
    entry_floor   INTEGER NOT NULL DEFAULT 0
) STRICT;
-- Format 1 let an edited export push last_creature to where nothing could be counted on from it.
INSERT INTO new_campaigns (id, guild, last_creature, entry_floor) SELECT id, guild, min(last_creature, 500000000000), entry_floor FROM campaigns;
DROP TABLE campaigns;
ALTER TABLE new_campaigns RENAME TO campaigns;
CREATE UNIQUE INDEX live_campaigns ON campaigns (guild, serial) WHERE state = 'live';
CREATE INDEX kept_campaigns ON campaigns (guild, serial) WHERE state = 'kept';

-- Channels that are bound to a campaign, and threads that have had an encounter.
CREATE TABLE channels (
    guild   TEXT NOT NULL,
    channel TEXT NOT NULL,
    parent  TEXT NOT NULL, -- empty unless it is a thread
    serial  INTEGER,       -- NULL to play where its parent does, or else in main
    PRIMARY KEY (guild, channel)
) STRICT, WITHOUT ROWID;

-- The bodies of bestiary entries, which are never changed. An entry's record is a stub that names
-- one, so that filing 5,000 of them, or undoing that, moves only stubs.
CREATE TABLE shelf (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign INTEGER NOT NULL REFERENCES campaigns (id),
    at       INTEGER NOT NULL DEFAULT (unixepoch()),
    body     TEXT NOT NULL -- JSON
) STRICT;
CREATE INDEX shelf_by_campaign ON shelf (campaign, at);
INSERT INTO shelf (id, campaign, body) SELECT rowid, campaign, body FROM records WHERE kind = 'bestiary';

-- Everything that a command can change and /undo can put back. Each is read and written whole.
CREATE TABLE new_records (
    campaign INTEGER NOT NULL REFERENCES campaigns (id),
    kind     TEXT NOT NULL,
    -- Empty for settings; else a creature's id, a folded name, a channel or a user.
    key      TEXT NOT NULL,
    -- Copied out of the body, so that creatures can be listed without decoding them.
    name     TEXT GENERATED ALWAYS AS (body ->> 'name') STORED,
    owner    TEXT GENERATED ALWAYS AS (body ->> 'owner') STORED,
    hidden   INTEGER GENERATED ALWAYS AS (body ->> 'hidden') STORED,
    cr       REAL GENERATED ALWAYS AS (body ->> 'cr') STORED,
    body     TEXT NOT NULL, -- JSON
    UNIQUE (campaign, kind, key)
) STRICT;
INSERT INTO new_records (campaign, kind, key, body)
SELECT campaign, kind, key, iif(kind = 'bestiary', json_object('shelved', rowid, 'name', name, 'cr', cr), body) FROM records;
DROP TABLE records;
ALTER TABLE new_records RENAME TO records;

-- What an entry touched, as it was before. Only a campaign's latest entries keep theirs.
CREATE TABLE new_images (
    entry   INTEGER PRIMARY KEY REFERENCES entries (id) ON DELETE CASCADE,
    -- A line of kind:key for each image, so that the search for a record reads no bodies.
    touched TEXT NOT NULL,
    body    TEXT NOT NULL -- JSON: a list of {kind, key, before}; no "before" if the entry made the record
) STRICT;
INSERT INTO new_images
SELECT entry, coalesce((SELECT group_concat((value ->> 'kind') || ':' || (value ->> 'key'), char(10)) FROM json_each(images.body)), ''), body FROM images;
DROP TABLE images;
ALTER TABLE new_images RENAME TO images;

-- An uploaded campaign that waits for its GM to confirm the import, in parts that are each quick to write.
CREATE TABLE new_staged (
    campaign INTEGER NOT NULL REFERENCES campaigns (id),
    ticket   INTEGER NOT NULL, -- carried by the button that confirms it
    part     INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    body     BLOB NOT NULL,
    PRIMARY KEY (campaign, ticket, part)
) STRICT;
INSERT INTO new_staged SELECT campaign, ticket, 0, at, body FROM staged;
DROP TABLE staged;
ALTER TABLE new_staged RENAME TO staged;

-- Each channel's live tracker. A row outlasts its encounter: it shows that the channel is this server's own,
-- which an imported file cannot be trusted to say.
CREATE TABLE trackers (
    guild   TEXT NOT NULL,
    channel TEXT NOT NULL,
    parent  TEXT NOT NULL,    -- the channel that this one is a thread of, or empty
    message TEXT NOT NULL,    -- empty while there is none
    began   INTEGER NOT NULL, -- the encounter and the round that the message is for
    round   INTEGER NOT NULL,
    lacks   INTEGER NOT NULL, -- the permissions that Discord said the bot was missing there
    denied  INTEGER NOT NULL, -- and those that it refused all the same
    at      INTEGER NOT NULL, -- when the row last changed
    PRIMARY KEY (guild, channel)
) STRICT, WITHOUT ROWID;

-- Menus and panels that have been answered, so that a second answer changes nothing. They expire.
CREATE TABLE answered (
    guild  TEXT NOT NULL,
    prompt TEXT NOT NULL,
    at     INTEGER NOT NULL,
    PRIMARY KEY (guild, prompt)
) STRICT, WITHOUT ROWID;
CREATE INDEX answered_at ON answered (at);

-- Why Discord refused the slash commands, for bot doctor. There is no row once it has taken them.
CREATE TABLE registration_refusal (
    only   INTEGER PRIMARY KEY CHECK (only = 1),
    reason TEXT NOT NULL
) STRICT;
