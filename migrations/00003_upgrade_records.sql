-- +goose Up

-- upgrade(format, kind, json) is campaign.Upgrade, which the import of an older export calls too.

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
) WHERE coalesce(events, volley) IS NOT NULL AND json_valid(coalesce(events, '0')) AND json_valid(coalesce(volley, '0'));

-- The numbers that users see leave out the secret entries, which this counts without reading the log.
CREATE INDEX secret_entries ON entries (campaign, number, user, secret) WHERE secret;
