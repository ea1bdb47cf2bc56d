-- +goose Up

-- upgrade(format, kind, json) is campaign.Upgrade, which the import of an older export calls too.

-- Effects name their parts, where they counted them. name_parts(creature, settings) is campaign.NameParts.
UPDATE records SET body = name_parts(body, coalesce((
    SELECT body FROM records AS settings WHERE settings.campaign = records.campaign AND settings.kind = 'settings'), ''))
WHERE kind = 'creature' AND instr(body, '"part"');

UPDATE images SET body = (
    SELECT json_group_array(json(iif(value ->> 'kind' = 'creature' AND instr(value, '"part"'),
        json_set(value, '$.before', json(name_parts(value -> 'before', coalesce((
            SELECT records.body FROM records JOIN entries USING (campaign)
            WHERE entries.id = images.entry AND records.kind = 'settings'), '')))), value)) ORDER BY key)
    FROM json_each(images.body)
) WHERE json_valid(body) AND instr(body, '"part"');

-- A seated monster is lent its entry's stat block, which upgrade reads again and takes away.
CREATE TEMP TABLE blocks AS
SELECT records.campaign, records.name, shelf.body ->> '$.origin.text' AS text
FROM records JOIN shelf ON shelf.id = records.body ->> 'shelved'
WHERE kind = 'bestiary' AND json_valid(shelf.body) AND (records.campaign, records.name) IN (
    SELECT campaign, body ->> '$.origin.entry' FROM records WHERE kind = 'creature');
CREATE INDEX temp.blocks_by_name ON blocks (campaign, name);

UPDATE records SET body = json_set(body, '$.origin.text', blocks.text) FROM blocks
WHERE kind = 'creature' AND blocks.campaign = records.campaign AND blocks.name = body ->> '$.origin.entry'
    AND blocks.text IS NOT NULL;

UPDATE images SET body = (
    SELECT json_group_array(json(iif(value ->> 'kind' = 'creature' AND blocks.text IS NOT NULL,
        json_set(value, '$.before.origin.text', blocks.text), value)) ORDER BY key)
    FROM json_each(images.body) LEFT JOIN blocks ON blocks.name = value ->> '$.before.origin.entry'
        AND blocks.campaign = (SELECT campaign FROM entries WHERE id = images.entry)
) WHERE json_valid(body);

DROP TABLE blocks;

UPDATE records SET body = upgrade(3, kind, body) WHERE kind != 'bestiary'; -- those only point to their bodies
UPDATE shelf SET body = upgrade(3, 'bestiary', body);

UPDATE images SET body = (
    SELECT json_group_array(json(iif(value -> 'before' IS NULL OR value -> '$.before.shelved' IS NOT NULL, value,
        json_set(value, '$.before', json(upgrade(3, value ->> 'kind', value -> 'before'))))) ORDER BY key)
    FROM json_each(images.body)
) WHERE json_valid(body);

UPDATE entries SET (events, volley) = (
    WITH upgraded (entry) AS MATERIALIZED (
        SELECT upgrade(3, 'entry', json_object('events', json(events), 'volley', json(volley))))
    SELECT entry ->> 'events', entry ->> 'volley' FROM upgraded
) WHERE coalesce(events, volley) IS NOT NULL
    AND json_valid(coalesce(events, '0')) AND json_valid(coalesce(volley, '0'));

-- The numbers that users see leave out the secret entries, which this counts without reading the log.
CREATE INDEX secret_entries ON entries (campaign, number, user, secret) WHERE secret;

-- The unchanging bodies of bestiary entries. A stub names its own under "shelved".
ALTER TABLE shelf RENAME TO bestiary_bodies;

-- The pictures of maps, which are never changed. A map's record names its own by id.
CREATE TABLE pictures (
    campaign INTEGER NOT NULL REFERENCES campaigns (id),
    id       TEXT NOT NULL, -- the SHA-256 of the body
    body     BLOB NOT NULL, -- JPEG
    UNIQUE (campaign, id)
) STRICT;

-- The SRDs' own words for /lookup, which any GM may fetch for every server.
CREATE TABLE srd_texts (
    edition TEXT NOT NULL,
    key     TEXT NOT NULL,
    text    TEXT NOT NULL,
    UNIQUE (edition, key)
) STRICT;
