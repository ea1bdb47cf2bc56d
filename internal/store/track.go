package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"

	"gambeson/internal/campaign"
	"gambeson/internal/campaign/deep"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

type recordKey struct {
	Kind campaign.Kind `json:"kind"`
	Key  string        `json:"key"`
}

func (k recordKey) String() string { return string(k.Kind) + ":" + k.Key }

// record is one that a transaction has looked at.
type record struct {
	recordKey
	stored stored
	// value is what should be stored, once decided is set: a pointer, or nil for no row.
	value   any
	decided bool
	saved   bool
}

// maxWeight bounds what one transaction loads and saves, and so its memory and its hold on the writer.
const maxWeight = 32 << 20

var errTooHeavy = refusal.Newf("That takes in too many large creatures at once: " +
	"the limit is about 10 MiB of their text to read, " +
	"or 4 MiB to change. Name fewer of them, or take some off the table with `/monster remove`.")

// spend counts a record against the transaction's limit. The settings have a limit of their own.
func (s *session) spend(kind campaign.Kind, weight int) {
	if kind != campaign.SettingsKind {
		s.weight += weight
	}
	if s.weight > maxWeight {
		s.fail(errTooHeavy)
	}
}

func (tx *Tx) track(key recordKey, s stored) *record {
	r := &record{recordKey: key, stored: s}
	tx.records = append(tx.records, r)
	tx.byKey[key] = r
	tx.spend(key.Kind, s.weight)
	return r
}

func (tx *Tx) record(key recordKey) *record {
	if r := tx.byKey[key]; r != nil {
		return r
	}
	known := tx.store.cache.record(tx.generation, key)
	if known.current && tx.writing {
		return tx.track(key, known.stored)
	}
	body := tx.body(key)
	if bytes.Equal(body, known.body) {
		return tx.track(key, known.stored)
	}
	return tx.track(key, newStored(body))
}

func (tx *Tx) body(key recordKey) (body []byte) {
	tx.row(`SELECT body FROM records WHERE campaign = ? AND kind = ? AND key = ?`,
		[]any{int64(tx.generation), string(key.Kind), key.Key}, &body)
	return body
}

// put decides what a record should hold: a pointer, or nil to delete it.
func (tx *Tx) put(key recordKey, value any) {
	r := tx.record(key)
	r.value, r.decided = value, true
}

// load returns a record's value, or nil if there is none.
func load[T any](tx *Tx, key recordKey) *T {
	r := tx.record(key)
	if !r.decided && r.stored.body != nil && tx.fault == nil {
		if r.stored.value == nil {
			tx.decode(r, new(T))
		}
		if original, ok := r.stored.value.(*T); ok {
			r.value, r.decided = copyOf(original), true
		}
	}
	value, _ := r.value.(*T)
	return value
}

func (tx *Tx) decode(r *record, value any) {
	body := r.stored.body
	if r.Kind == campaign.BestiaryKind {
		body = tx.wholeBody(body)
		tx.spend(r.Kind, campaign.Weight(body))
	}
	if tx.fault == nil {
		tx.damaged(r.String(), json.Unmarshal(body, value))
	}
	if tx.fault != nil {
		return
	}
	r.stored.value = value
	if r.Kind != campaign.BestiaryKind {
		tx.store.cache.offer(tx.generation, r.recordKey, r.stored)
	}
}

// copyOf leaves it to a type's Clone method, if it has one, to say what a copy may share.
func copyOf[T any](original *T) *T {
	if cloner, ok := any(original).(interface{ Clone() *T }); ok {
		return cloner.Clone()
	}
	return deep.Copy(original)
}

// loadOrZero is for records whose zero value is what no row means.
func loadOrZero[T any](tx *Tx, key recordKey) *T {
	value := load[T](tx, key)
	if value == nil {
		value = new(T)
		tx.put(key, value)
	}
	return value
}

// flush saves the records that have changed, and returns them as they were.
func (tx *Tx) flush() []image {
	var images []image
	for _, r := range tx.records {
		before := r.stored.body
		if tx.settle(r) {
			images = append(images, image{r.recordKey, before})
		}
	}
	if tx.seated {
		tx.exec(`UPDATE campaigns SET last_creature = ? WHERE id = ?`, int64(tx.lastCreature), int64(tx.generation))
	}
	return images
}

// settle saves a record if it has changed, and reports whether it had.
func (tx *Tx) settle(r *record) bool {
	if c, ok := r.value.(*rules.Creature); ok {
		c.Unready()
	}
	if tx.store.Audit {
		tx.audit(r)
	}
	if !r.decided || tx.fault != nil || r.value != nil && deep.Same(r.value, r.stored.value) {
		return false
	}
	body := tx.bodyOf(r.value)
	if bytes.Equal(body, r.stored.body) {
		return false
	}
	tx.checkSize(r.Kind, body)
	tx.validate(r.value, r.stored.value)
	old, _ := r.stored.value.(*rules.Creature)
	creature, _ := r.value.(*rules.Creature)
	listed := old != nil && creature != nil && listingOf(old) == listingOf(creature)
	tx.relisted = tx.relisted || r.Kind == campaign.CreatureKind && !listed
	tx.save(r, body)
	switch value := r.value.(type) { // the next attack need not decode these; others change seldom, or are small
	case *rules.Creature:
		r.stored.value = value.Clone()
	case *campaign.Map:
		r.stored.value = value
	}
	return true
}

// bodyOf returns nil for a value that needs no row.
func (tx *Tx) bodyOf(value any) []byte {
	if value == nil {
		return nil
	}
	if body := tx.encode(value); string(body) != "{}" {
		return body
	}
	return nil
}

// audit fails if the decoded value that everyone shares is no longer what its body says.
func (tx *Tx) audit(r *record) {
	if r.stored.value == nil || r.Kind == campaign.BestiaryKind {
		return
	}
	fresh := reflect.New(reflect.TypeOf(r.stored.value).Elem()).Interface()
	tx.damaged(r.String(), json.Unmarshal(r.stored.body, fresh))
	if shared, want := tx.encode(r.stored.value), tx.encode(fresh); !bytes.Equal(shared, want) {
		tx.fail(fmt.Errorf("%s was edited in place through something that its Clone shares: it is %s and should be %s",
			r, shared, want))
	}
}

// save writes a record's row, or deletes it if body is nil.
func (tx *Tx) save(r *record, body []byte) {
	if r.Kind == campaign.BestiaryKind {
		body = tx.stubFor(body)
	}
	id, kind := int64(tx.generation), string(r.Kind)
	switch {
	case body == nil:
		tx.exec(`DELETE FROM records WHERE campaign = ? AND kind = ? AND key = ?`, id, kind, r.Key)
	case r.stored.body == nil:
		tx.insert(r.recordKey, body)
	default:
		tx.exec(`UPDATE records SET body = ? WHERE campaign = ? AND kind = ? AND key = ?`,
			string(body), id, kind, r.Key)
	}
	if r.Kind == campaign.EncounterKind && body != nil {
		tx.noteThread(rules.ChannelID(r.Key))
	}
	r.stored, r.saved = newStored(body), true
	tx.spend(r.Kind, 2*r.stored.weight) // the row, and its image
}

func (tx *Tx) insert(key recordKey, body []byte) {
	tx.exec(`INSERT INTO records (campaign, kind, key, body) VALUES (?, ?, ?, ?)`,
		int64(tx.generation), string(key.Kind), key.Key, string(body))
}
