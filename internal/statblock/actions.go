package statblock

import (
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// maxProse is how much of a feature is read. The longest in the SRD is well under it.
const maxProse = 3000

var (
	attackRoll  = regexp.MustCompile(`(?i)(melee or ranged|melee|ranged) (weapon |spell )?attack(?: roll)? ?:? ?([+-]? ?\d{1,3})\b|([+-]\d{1,3}) to hit`)
	savingThrow = regexp.MustCompile(`(?i)DC ?(\d{1,2}) (\w+) sav(?:ing throw|e)|(\w+) saving throw ?: ?DC ?(\d{1,2})`)
	parryBonus  = regexp.MustCompile(`(?i)adds \+?(\d{1,2}) to \w+ AC`)
	halfDamage  = regexp.MustCompile(`(?i)half (as much|damage|the \w* ?damage)`)
	extraDamage = regexp.MustCompile(`(?i)extra \d+ ?\(([^()]+)\)( \w+)? damage`)
)

// readActions reads every attack and save action, in the block's order with Multiattack first.
func (m *Monster) readActions(b *block) {
	var multiattacks []feature
	var unread, unapplied []string
	traits, actions := b.flat()
	for i, f := range slices.Concat(actions, traits) {
		isTrait := i >= len(actions)
		f.text = names.Clip(plain(f.text), maxProse)
		name, _ := splitUsage(f.name)
		switch lower := strings.ToLower(name); {
		case strings.HasPrefix(lower, "multiattack"):
			multiattacks = append(multiattacks, f)
		case lower == "parry" && parryBonus.MatchString(f.text):
			m.Gear.Parry = loose(parryBonus.FindStringSubmatch(f.text)[1]).number()
		case !m.readAction(f, isTrait) && !isTrait && !slices.Contains(unread, names.Title(name)):
			unread = append(unread, names.Title(name))
		}
	}
	for _, trait := range traits {
		if name, _ := splitUsage(trait.name); !m.applyTrait(trait) && !m.knows(name) && !strings.EqualFold(name, "multiattack") {
			unapplied = append(unapplied, names.Title(name))
		}
	}
	if b.conditionImmune != "" {
		unapplied = append(unapplied, "condition immunities")
	}
	if len(unapplied) > 0 {
		m.leaveOut("%s, which the table must apply", names.Clip(strings.Join(unapplied, ", "), 180))
	}
	if len(m.Attacks) == 0 {
		m.leaveOut("no attack could be read; write one like “Claw. +3 to hit, 1d6+1 slashing”")
	}
	unread = slices.DeleteFunc(unread, m.knows)
	if len(unread) > 0 {
		m.leaveOut("no attack roll or save in %s", names.Clip(strings.Join(unread, ", "), 300))
	}
	m.readMultiattacks(multiattacks, b)
}

func (m *Monster) knows(name string) bool {
	return slices.ContainsFunc(m.Attacks, func(a rules.Attack) bool { return names.Same(a.Name, name) })
}

// readAction reports whether f was an attack or a save. A trait's save counts only if it deals damage.
func (m *Monster) readAction(f feature, isTrait bool) bool {
	name, usage := splitUsage(f.name)
	if m.knows(name) && usage != "" {
		name += " (" + usage + ")"
	}
	a := rules.Attack{Name: names.Clip(names.Title(name), 60)}
	lower := strings.ToLower(f.text)
	switch {
	case name == "" || m.knows(a.Name):
		return false
	case (strings.Contains(lower, "attack") || strings.Contains(lower, "to hit")) && m.readAttack(&a, f.text):
	case strings.Contains(lower, " sav") && m.readSave(&a, f.text) && (!isTrait || a.Damage != nil):
	default:
		return false
	}
	if strings.HasPrefix(strings.ToLower(usage), "recharge") {
		a.Reminder = names.Title(strings.ToLower(usage)) + ". " + a.Reminder
	}
	a.Reminder = names.Clip(strings.TrimSpace(a.Reminder), rules.MaxReminder)
	if len(m.Attacks) >= rules.MaxAttacks-maxRoutines {
		m.leaveOut("actions after the first %d", len(m.Attacks))
		return true
	}
	m.Attacks = append(m.Attacks, a)
	return true
}

func (m *Monster) readAttack(a *rules.Attack, text string) bool {
	at := attackRoll.FindStringIndex(text)
	if at == nil {
		return false
	}
	g, rest := attackRoll.FindStringSubmatch(strings.ToLower(text[at[0]:at[1]])), text[at[1]:]
	if g == nil || g[4] != "" && at[0] > len("ranged spell: ") { // a bare bonus deep in prose is a spellcaster's
		return false
	}
	reach := g[1]
	a.ToHit = dice.Flat(loose(strings.ReplaceAll(g[3]+g[4], " ", "")).number())
	a.Ranged, a.Magical = reach == "ranged" || reach == "" && strings.Contains(strings.ToLower(text), "range"), g[2] == "spell "
	hit := afterHit(rest)
	m.readHit(a, hit)
	if reach == "melee or ranged" && !slices.ContainsFunc(a.Variants, func(v rules.Variant) bool { return v.Ranged }) {
		a.Variants = append(a.Variants, rules.Variant{Label: rules.Thrown, Damage: a.Damage, Ranged: true})
	}
	if a.Damage == nil && !opensWithAmount.MatchString(hit) {
		m.guess("%s rolls to hit and deals no damage of its own; its effect is shown as a reminder", a.Name)
	}
	return true
}

var hitLabel = regexp.MustCompile(`(?i)\bhit ?: ?`)

// afterHit returns what follows "Hit:" or, in a block that has lost that word, starts at the first damage.
func afterHit(text string) string {
	if at := hitLabel.FindStringIndex(text); at != nil {
		return text[at[1]:]
	}
	if at := damagePhrase.FindStringIndex(text); at != nil {
		return text[at[0]:]
	}
	return text
}

var overTime = regexp.MustCompile(`(?i)(start|end) of (each|its|the)`)

func (m *Monster) readSave(a *rules.Attack, text string) bool {
	at := savingThrow.FindStringIndex(text)
	if at == nil {
		return false
	}
	g := savingThrow.FindStringSubmatch(text[at[0]:at[1]])
	ability, ok := rules.ParseAbility(g[2] + g[3])
	if !ok {
		return false
	}
	a.Save = &rules.Save{Ability: ability, DC: loose(g[1] + g[4]).number()}
	rest := text[at[1]:]
	effect := effectOf(text, at[0])
	a.Reminder = effect
	found := damagePhrase.FindStringIndex(rest)
	if found == nil || len(sentenceEnd.FindAllString(rest[:found[0]], 3)) > 2 || strings.HasSuffix(rest[:found[0]], "+ ") { // the last is the end of a sum with words in it
		return true
	}
	sentence, _ := firstSentence(rest[found[0]:])
	if before := rest[:found[0]]; overTime.MatchString(before) || overTime.MatchString(names.Clip(sentence, found[1]-found[0]+len(" at the start of each…"))) {
		return true
	}
	m.readHit(a, rest[found[0]:])
	a.Variants, a.Save.Half = nil, halfDamage.MatchString(rest)
	if strings.Trim(halving.ReplaceAllString(a.Reminder, ""), " .") == "" {
		a.Reminder = "" // damage is all that it does
	} else {
		a.Reminder = effect
	}
	if a.Save.WeaponLike = a.Damage != nil && !slices.ContainsFunc(a.Damage, func(p dice.Part) bool { return !p.Type.IsWeapon() }); a.Save.WeaponLike {
		m.guess("%s is weapon-like, since its damage is a weapon's", a.Name)
	}
	return true
}

var (
	halving      = regexp.MustCompile(`(?i)^on a failed save,? or half as much( damage)? on a success(ful one)?\.|success: half damage( only)?\.`)
	failureLabel = regexp.MustCompile(`(?i)failure ?: ?`)
)

// effectOf returns what a save does: the 2024 layout's failure, or the text from the sentence that holds the save.
func effectOf(text string, save int) string {
	if at := failureLabel.FindStringIndex(text); at != nil {
		return text[at[1]:]
	}
	if end := strings.LastIndex(text[:save], ". "); end >= 0 {
		return text[end+2:]
	}
	return text
}

// applyTrait reads the traits that change attacks, and reports whether this was one.
func (m *Monster) applyTrait(trait feature) bool {
	name, _ := splitUsage(trait.name)
	text := strings.ToLower(names.Clip(plain(trait.text), maxProse))
	magical, ethereal := strings.Contains(text, "attacks are magical"), strings.EqualFold(name, "Incorporeal Movement")
	var extra []string
	included := strings.Contains(text, "included") // in the attacks' own damage
	if strings.Contains(text, "extra ") && !included {
		extra = extraDamage.FindStringSubmatch(text)
	}
	mentions := func(a rules.Attack) bool { return strings.Contains(text, stem(a.Name)) }
	particular := extra != nil && slices.ContainsFunc(m.Attacks, mentions)
	for i := range m.Attacks {
		a := &m.Attacks[i]
		if a.Save != nil {
			continue
		}
		a.Traits = a.With(rules.Traits{Magical: magical, Ethereal: ethereal})
		if ethereal {
			m.guess("it is incorporeal, so its attacks are ethereal")
		}
		if extra != nil && (!particular || mentions(*a)) {
			rider := names.Title(name) + ", if it applies: " + extra[1] + extra[2] + " more."
			a.Reminder = names.Clip(strings.TrimSpace(a.Reminder+" "+rider), rules.MaxReminder)
		}
	}
	return magical || ethereal || included || extra != nil
}
