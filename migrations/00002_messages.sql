-- +goose Up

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
