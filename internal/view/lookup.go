package view

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// FetchTexts is the button that fetches an edition's SRD for /lookup. It carries the edition.
const FetchTexts Action = "texts"

// Looked is what /lookup has found: an entry or, with no Entry, a weapon.
type Looked struct {
	Entry       *rules.Feature
	IsCondition bool
	Weapon      rules.Weapon
	// MasteryOf lists the weapons that have it, if Entry stands for a mastery.
	MasteryOf []string
	Edition   rules.Edition
	// Homebrew marks the table's own, and Differs one that the other edition has in another form.
	Homebrew, Differs bool
	// FromSheet marks one that was made of a character file's figures.
	FromSheet bool
	// Text is the SRD's, if it has one. Fetchable says that the edition's texts are yet to be fetched.
	Text      string
	Fetchable bool
}

var srdNames = [...]string{rules.Edition2014: "SRD 5.1", rules.Edition2024: "SRD 5.2.1"}

// Lookup shows an entry's figures, what the bot does with it, how it meets the table's armour, and the SRD's text.
func (v View) Lookup(l Looked) Reply {
	card := &card{colour: blue, footer: []string{dotted(l.Edition.String(), v.rulesFooter())}}
	if f := l.Entry; f == nil {
		card.title = esc(string(l.Weapon.Name))
		card.add(bold("Weapon"))
		card.add(describe("weapon-entry", l.Weapon)...)
		if l.Weapon.Mastery != "" {
			mastery := v.book.MasteryOf(l.Weapon.Name)
			card.add(bold(esc(mastery.Name)) + " " + esc(mastery.About))
		}
		card.section("Against armour", v.blowLines(rules.PartsOf(l.Weapon.Damage).Types())...)
	} else {
		card.title = esc(f.Name)
		card.add(bold(esc(kindWords(l))), esc(f.About))
		card.paragraph(figureLines(f)...)
		card.section("What the bot does", v.doesLines(l)...)
		card.section("Against armour", v.armourLines(f)...)
		card.section("For the table to judge", labelled("📌 ", esc(spaced(f.Reminder, f.Why))),
			labelled("📌 With no map: ", esc(f.WithoutMap)))
	}
	if l.Differs {
		card.note("ℹ️ It differs with `edition:" + l.Edition.Other().String() + "`.")
	}
	if l.Text != "" {
		card.section("The SRD's text", names.Of(strings.Split(l.Text, "\n"), srdLine)...)
		card.footer = append(card.footer, "Text: "+srdNames[l.Edition]+" by Wizards of the Coast, CC BY 4.0")
	}
	if l.Fetchable && !v.gm {
		card.footer = append(card.footer, "A GM can add the SRD's own text here, from any /lookup")
	}
	r := v.reply(card)
	if l.Fetchable && v.gm {
		r.offer(plainButton("Fetch the SRD's text", tap(FetchTexts, int64(l.Edition))))
	}
	return r
}

// srdLine keeps the SRD's lists as lists.
func srdLine(line string) string {
	if item, listed := strings.CutPrefix(line, "- "); listed {
		return "- " + esc(item)
	}
	return esc(line)
}

// TextsFetched confirms that /lookup has an edition's texts.
func (v View) TextsFetched(edition rules.Edition) Reply {
	card := &card{title: "The text of " + srdNames[edition] + " is in", colour: green}
	card.add("`/lookup` now shows it, on every server of this bot.")
	return v.reply(card)
}

var itemKindWords = map[rules.ItemKind]string{
	rules.MagicArmour: "Magic armour", rules.MagicShield: "Magic shield", rules.MagicWeapon: "Magic weapon",
	rules.Potion: "Potion", rules.Scroll: "Scroll", rules.Supply: "Magic item, used up",
}

func kindWords(l Looked) string {
	f, kind := l.Entry, "Feature"
	switch {
	case l.IsCondition:
		kind = "Condition"
	case l.MasteryOf != nil:
		kind = dotted("Weapon mastery", strings.ToLower(commas(l.MasteryOf...)))
	case f.Item != nil:
		bases := names.Of(f.Item.Bases, func(base string) string { return strings.ToLower(rules.Armour(base).Label()) })
		kind = dotted(cmp.Or(itemKindWords[f.Item.Kind], "Magic item"), names.Or(bases))
		if f.Item.Attune {
			kind = dotted(kind, "needs attunement")
		}
	case f.IsSpell() && *f.Level == 0:
		kind = capital(spaced(string(f.School), "cantrip"))
	case f.IsSpell():
		kind = spaced("Level "+number(*f.Level), cmp.Or(string(f.School), "spell"))
	case f.Everyone:
		kind = "Anyone can do this"
	}
	if l.Homebrew {
		kind += ", this table's own"
	}
	if l.FromSheet {
		kind += ", from your sheet"
	}
	if l.IsCondition {
		return kind
	}
	return dotted(kind, commas(names.Strings(f.Class)...))
}

// figureLines gives what a use takes, how far it goes and how long it lasts.
func figureLines(f *rules.Feature) []string {
	var time, reach, area, targets, lasts string
	if f.Usable() && (f.When == 0 || f.Time != "") {
		others := map[rules.Time]string{rules.OneAttack: "in place of one attack", rules.Slow: "too slow for a fight"}
		time = capital(cmp.Or(timeWords[f.Time], others[f.Time], "action"))
	}
	if f.Range == rules.Square {
		reach = "5 ft or touch"
	} else if f.Range > 0 {
		reach = number(int(f.Range)) + " ft"
	}
	if !f.Area.IsZero() {
		text, _ := f.Area.MarshalText() // it never fails
		area = string(text)
	}
	if f.Targets.Self {
		targets = "on yourself"
	} else if !f.Targets.Count.IsZero() {
		targets = "targets: " + amountWords(f.Targets.Count.String())
	}
	if f.Concentration {
		lasts = "concentration, up to " + f.Lasts.String()
	} else if f.Lasts != 0 {
		lasts = f.Lasts.String()
	}
	return []string{esc(capital(dotted(time, reach, area, targets, lasts))), esc(usesLine(f))}
}

func usesLine(f *rules.Feature) string {
	if f.Uses.IsZero() {
		return capital(dotted(labelled("spends "+number(max(1, f.Points))+" of ", f.Spends), rechargeWords(f.Recharge)))
	}
	period := strings.ReplaceAll(string(cmp.Or(f.Per, rules.EachLongRest)), "-", " ")
	noun, back := "Uses: ", "back each "+strings.Replace(period, "short rest one", "long rest, and one each short", 1)
	if i := f.Item; i != nil && !i.Regains.IsZero() {
		noun, back = "Charges: ", i.Regains.String()+" "+back
		if i.Regains.Mean(&rules.Values{}) == 0 {
			back = "which never come back"
		}
	}
	if f.Points > 1 {
		back += "; this takes " + number(f.Points)
	}
	return noun + amountWords(f.Uses.String()) + ", " + back
}

func (v View) doesLines(l Looked) []string {
	f := l.Entry
	described := *f
	var named []*rules.Feature // what its steps only name is worth a line of its own
	if f.Item != nil {
		described.Grants = nil
		for _, name := range f.Grants[1] {
			named = append(named, v.book.In(l.Edition).Feature(name))
		}
	}
	f.AnyStep(func(s *rules.Step) bool {
		for name := range cmp.Or(s.Effect(), &rules.EffectVerb{}).Condition.All() {
			if condition := v.book.Condition(name); !slices.Contains(named, condition) {
				named = append(named, condition)
			}
		}
		return false
	})
	lines := slices.Concat(itemLines(f.Item), describe("entry", &described))
	for _, other := range named {
		if other != nil {
			lines = append(lines, bold(esc(capital(other.Name)))+" "+esc(other.About))
		}
	}
	switch {
	case len(lines) > 0:
		return lines
	case l.MasteryOf != nil:
		return []string{"It works by itself, for one who has mastered the weapon."}
	case l.IsCondition:
		return []string{"It shows it on the creature. Whatever else it does is said above."}
	case f.IsSpell():
		return []string{"It spends any slot, and keeps its time and concentration. The rest is the table's."}
	}
	return []string{"It only lists it on the sheet, and counts any uses."}
}

// itemLines says what an item, which may be nil, does beyond its feature's keys.
func itemLines(i *rules.Item) (lines []string) {
	if i == nil {
		return nil
	}
	say := func(applies bool, text string) {
		if applies {
			lines = append(lines, "- "+esc(text))
		}
	}
	say(i.Kind == rules.MagicWeapon, "Saves it as a magical attack"+labelled(", at ", magicBonus(i.Plus)))
	say(i.Is(rules.MagicArmour, rules.MagicShield), "Puts it on, in the place of any other")
	say(i.Finesse, "It has finesse")
	say(i.Thrown.Normal > 0, "It can be thrown "+i.Thrown.Shot()+" ft")
	say(i.DC > 0, "Its own DC is "+number(i.DC)+", and it has "+signed(i.DC-8)+" to hit")
	if i.Raise != nil {
		say(true, i.Raise.Ability.Label()+" is "+raiseWords(i.Raise))
	}
	for _, s := range i.Casts {
		words := "Casts " + s.Spell
		if s.Level > 0 {
			words += " at level " + number(s.Level)
		}
		if !i.UsedUp() {
			words += " for " + count(s.Charges, "charge")
		}
		if s.UpTo > 0 {
			words += ", and a level higher for each one more, up to level " + number(s.UpTo)
		}
		say(true, words)
	}
	say(i.Fragile, "Rolls a d20 at its last charge, and a 1 destroys it")
	say(i.UsedUp(), "Counts them, and a use takes one")
	return lines
}

func raiseWords(r *rules.Raise) string {
	if r.By > 0 {
		return number(r.By) + " higher, up to " + number(r.To)
	}
	return "at least " + number(r.To)
}
