package store

import (
	"context"
	"database/sql"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/rules"
	"gambeson/migrations"
)

// answeredFor is how long an answer is remembered. Its message is replaced within seconds, unless that reply is lost.
const answeredFor = 24 * time.Hour

// Answer notes that a prompt has been answered, and reports whether this is the first time.
func (tx *Tx) Answer(prompt string, now time.Time) (first bool) {
	tx.exec(`DELETE FROM answered WHERE at < ?`, now.Add(-answeredFor).Unix())
	added, _ := tx.exec(`INSERT OR IGNORE INTO answered VALUES (?, ?, ?)`, string(tx.place.Guild), prompt, now.Unix())
	return added == 1
}

// Tracker is what is kept of a channel's tracker between restarts.
// It is no part of a campaign: neither undo nor export sees it.
type Tracker struct {
	Guild           campaign.GuildID
	Channel, Parent rules.ChannelID
	// Message is empty while there is none. Began and Round are the encounter and the round that it is for.
	Message campaign.MessageID
	Began   int64
	Round   int
	// Lacks is what Discord said that the bot was missing in the channel, and Denied what it refused all the same.
	Lacks, Denied campaign.Permissions
}

func trackers(c *conn, where string, args ...any) (found []Tracker, err error) {
	query := `SELECT guild, channel, parent, message, began, round, lacks, denied FROM trackers WHERE ` + where
	err = c.each(query, args, func(rows *sql.Rows) error {
		var t Tracker
		err := rows.Scan(&t.Guild, &t.Channel, &t.Parent, &t.Message, &t.Began, &t.Round, &t.Lacks, &t.Denied)
		found = append(found, t)
		return err
	})
	return found, err
}

// Tracker returns a channel's tracker, or nil if this server never had one there.
func (tx *Tx) Tracker(channel rules.ChannelID) *Tracker {
	found, err := trackers(tx.conn, `guild = ? AND channel = ?`, string(tx.place.Guild), string(channel))
	tx.fail(err)
	if len(found) == 0 {
		return nil
	}
	return &found[0]
}

// TrackersSince returns every server's trackers that have a message, and were saved since then.
func (s *Store) TrackersSince(ctx context.Context, since time.Time) (found []Tracker, err error) {
	err = s.readers.read(ctx, func(c *conn) error {
		found, err = trackers(c, `message != '' AND at >= ?`, since.Unix())
		return err
	})
	return found, err
}

// SaveTracker keeps a tracker.
func (s *Store) SaveTracker(ctx context.Context, t Tracker, now time.Time) error {
	return s.writer.write(ctx, func(c *conn) error {
		_, err := c.exec(`INSERT OR REPLACE INTO trackers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			string(t.Guild), string(t.Channel), string(t.Parent), string(t.Message), t.Began, t.Round, int64(t.Lacks),
			int64(t.Denied), now.Unix())
		return err
	})
}

// SetRegistrationRefusal records why Discord refused the commands or, with "", that it took them.
func (s *Store) SetRegistrationRefusal(ctx context.Context, reason string) error {
	return s.writer.write(ctx, func(c *conn) error {
		_, err := c.exec(`DELETE FROM registration_refusal`)
		if err == nil && reason != "" {
			_, err = c.exec(`INSERT INTO registration_refusal VALUES (1, ?)`, reason)
		}
		return err
	})
}

// Troubles is what the bot has met on Discord and an admin can mend.
type Troubles struct {
	RegistrationRefusal string
	// Trackers are those that lacked a permission.
	Trackers []Tracker
}

// ReadTroubles looks into the database at path without writing to it. It passes over trackers last saved before since.
func ReadTroubles(path string, since time.Time) (t Troubles, err error) {
	version, err := versionOf(path, migrations.Files)
	if err != nil || version < latest(migrations.Files) {
		return t, err
	}
	readers, err := newPool(path, readOnly, 1)
	if err != nil {
		return t, err
	}
	defer readers.close()
	err = readers.read(context.Background(), func(c *conn) error {
		t.Trackers, err = trackers(c, `lacks | denied != 0 AND at >= ? ORDER BY at DESC`, since.Unix())
		if err != nil {
			return err
		}
		return c.each(`SELECT reason FROM registration_refusal`, nil, func(rows *sql.Rows) error {
			return rows.Scan(&t.RegistrationRefusal)
		})
	})
	return t, err
}
