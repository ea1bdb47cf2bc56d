package view

import (
	"reflect"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// lock stands for whatever is secret.
const lock = "🔒"

// sift parts some events into those that the audience may be told, and the rest. Where a secret effect has changed
// a roll in the open, it puts a lock in the place of its name, in the event itself. Sifting twice does no harm.
func (v View) sift(events []combat.Event) (told, withheld []combat.Event) {
	secrets := v.secretNames(events)
	for _, event := range events {
		if concealed, ok := event.(*combat.Concealed); ok && v.audience().Shares(concealed.By) {
			event = concealed.Event
		}
		if v.mayTell(event, events, secrets) {
			told = append(told, event)
		} else {
			withheld = append(withheld, event)
		}
	}
	if len(secrets) > 0 {
		for _, event := range told {
			maskEvent(event, secrets)
		}
	}
	return told, withheld
}

// told is the first half of sift.
func (v View) told(events []combat.Event) []combat.Event {
	told, _ := v.sift(events)
	return told
}

func (v View) mayTell(event combat.Event, among []combat.Event, secrets []string) bool {
	if !v.knowsOf(event.Subject()) && caughtUnseen(event.Subject(), among) {
		return false
	}
	switch e := event.(type) {
	case *combat.Concealed:
		return false
	case *combat.Gained:
		return v.audience().Shares(e.Effect.Secret)
	case *combat.Lost:
		return v.audience().Shares(e.Effect.Secret)
	case *combat.Reminded:
		if slices.ContainsFunc(secrets, func(name string) bool { return names.Same(name, e.Name) }) {
			return false
		}
		return v.seesDefence(true) || !v.quotesMonster(e, parties(among))
	}
	return true
}

// quotesMonster reports whether a reminder may be the text of a monster's trait or attack.
func (v View) quotesMonster(e *combat.Reminded, parties []*rules.Creature) bool {
	entry := v.book.Feature(e.Name)
	if entry != nil && entry.IsSpell() {
		return false
	}
	accounted := entry != nil || v.book.IsCondition(rules.Word(e.Name))
	for _, c := range parties {
		if v.book.Kit(c).Known(e.Name) == nil && rules.FindArmed(v.book.Arsenal(c), e.Name) == nil {
			continue
		}
		if c.IsMonster() {
			return true
		}
		accounted = true
	}
	return !accounted // else it is what an absent monster's attack has left behind
}

// parties lists those who do something in some events, or have something done to them.
func parties(events []combat.Event) (all []*rules.Creature) {
	for _, event := range events {
		var other *rules.Creature
		switch e := event.(type) {
		case *combat.Attacked:
			other = e.Attacker
		case *combat.Saved:
			other = e.Source
		case *combat.Hurt:
			other = e.Source
		case *combat.Healed:
			other = e.Source
		}
		for _, c := range []*rules.Creature{event.Subject(), other} {
			if c != nil && !slices.Contains(all, c) {
				all = append(all, c)
			}
		}
	}
	return all
}

// secretNames lists the effects and conditions that may bear on some events, and that the audience does not know of.
func (v View) secretNames(events []combat.Event) (secrets []string) {
	var open []string
	note := func(e *rules.Effect) {
		if v.audience().Shares(e.Secret) {
			open = append(append(open, e.Name), e.Imposes.Names()...)
		} else {
			secrets = append(append(secrets, e.Name), e.Imposes.Names()...)
		}
	}
	for _, c := range parties(events) {
		for i := range c.Effects {
			note(&c.Effects[i])
		}
	}
	for _, event := range events {
		if concealed, ok := event.(*combat.Concealed); ok {
			if lost, ok := concealed.Event.(*combat.Lost); ok {
				note(&lost.Effect)
			}
		}
		switch e := event.(type) {
		case *combat.Lost:
			note(&e.Effect)
		case *combat.Used:
			open = append(open, e.Name)
		case *combat.Attacked:
			open = append(open, e.Strike.Name)
		case *combat.Saved:
			open = append(open, e.Name)
		}
	}
	return lacking(secrets, open)
}

func maskEvent(event combat.Event, secrets []string) {
	switch e := event.(type) {
	case *combat.Gained, *combat.Lost, *combat.Used, *combat.Reminded:
	case *combat.Offered:
		if e.Known == nil && slices.Contains(secrets, e.Name) {
			e.Name = lock
		}
	default:
		mask(reflect.ValueOf(event).Elem(), secrets)
	}
}

// mask goes by reflection, so that a new way for an effect to bear on a roll cannot be forgotten. It copies
// each list, which the book may share, and follows no pointer to a creature or into the book.
func mask(value reflect.Value, secrets []string) {
	if !value.CanSet() {
		return
	}
	switch part := value.Addr().Interface().(type) {
	case *string:
		if slices.Contains(secrets, *part) {
			*part = lock
		}
	case **combat.Wound, **combat.Checked, **rules.Damage, **rules.Defence:
		mask(value.Elem(), secrets)
	case *rules.Defence:
		for i := range part.Layers() {
			mask(reflect.ValueOf(&part.Layers()[i]).Elem(), secrets)
		}
	case *[]rules.Step:
		return
	}
	if value.Kind() == reflect.Struct {
		for i := range value.NumField() {
			mask(value.Field(i), secrets)
		}
	}
	if value.Kind() == reflect.Slice && value.Len() > 0 {
		value.Set(reflect.AppendSlice(reflect.Zero(value.Type()), value))
		for i := range value.Len() {
			mask(value.Index(i), secrets)
		}
	}
}

// showsRoll reports whether some events have a roll, or a call for one, that is not a hidden monster's.
func (v View) showsRoll(events []combat.Event) bool {
	return slices.ContainsFunc(events, func(event combat.Event) bool {
		switch event.(type) {
		case *combat.Attacked, *combat.Saved, *combat.Offered, *combat.ConcentrationDue:
			return v.knowsOf(event.Subject())
		}
		return false
	})
}

// withAside follows a public reply with a private one, of whatever it has withheld that the caller may know.
func (v View) withAside(r Reply, withheld []combat.Event) Reply {
	private := v.Private()
	if lines := private.story(withheld, nil); len(lines) > 0 {
		aside := &card{title: lock + " Not shown to the table", colour: grey, lines: lines}
		r.Then = append(r.Then, private.reply(aside))
	}
	return r
}
