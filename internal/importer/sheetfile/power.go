package sheetfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// power is a spell or an action as either format gives it. It becomes an entry of the character's own if the book has
// none of its name.
type power struct {
	// Feature has the figures that need no thought: name, level, school, ability, cost, duration, range and area.
	rules.Feature
	// from is the feature that an action belongs to.
	from string
	// self is whether its range is its user.
	self   bool
	attack rules.AttackKind
	save   rules.Ability
	// dc is 0 for the user's own. half is nil if the file has no field for it.
	dc   int
	half *bool
	// targets is how many it is for, if the file says.
	targets                    int
	damage, healing, temporary []share
	// apart says that each share of damage is a roll of its own, so that only the text tells which add up.
	apart bool
	listing
	// markup is its description, and unread has a sentence for each figure that was not taken.
	markup string
	unread []string
}

// listing is what a file says of a spell that matters even if the book has it.
type listing struct {
	// free is how many times a day it is cast without a slot.
	free int
	// edition is nil if the file does not say.
	edition *rules.Edition
}

func (p *power) doubt(format string, args ...any) {
	if sentence := fmt.Sprintf(format, args...); !slices.Contains(p.unread, sentence) {
		p.unread = append(p.unread, sentence)
	}
}

// entry makes a valid entry of the power. If its figures are past the limits, that is a bare reminder.
func (p power) entry() *rules.Feature {
	w := entryWriter{power: &p, text: readDescription(p.markup)}
	w.write()
	f := p.Feature
	if w.err != nil || f.Validate() != nil {
		return &rules.Feature{
			Name: p.Name, Level: p.Level, Cost: rules.Cost{Time: p.Time}, Targets: rules.Targets{Area: true},
			Reminder: "Its figures are past what I can play. Play it from your sheet.",
		}
	}
	return &f
}

// entryWriter fills in a power's Feature.
type entryWriter struct {
	*power
	text *description
	// about has the words for what is played.
	about []string
	err   error
}

func (w *entryWriter) write() {
	if w.Concentration && w.Lasts == 0 {
		w.Lasts = rules.Forever
	}
	if w.IsSpell() && w.attack == "" && w.save == "" && w.damage != nil {
		w.attack = rules.AttackKind(w.text.word(spellAttack))
		w.save, _ = rules.ParseAbility(w.text.word(savingThrow))
	}
	if w.attack != "" && w.save != "" {
		w.chooseRoll()
	}
	w.writeSteps()
	w.writeReminder()
}

func (w *entryWriter) writeSteps() {
	damaging := w.IsSpell() && w.damage != nil
	switch {
	case w.IsSpell() && *w.Level == 0 && w.text.has(withWeapon):
		w.writeWeaponAttack()
	case damaging && strings.HasSuffix(w.Name, " Smite"):
		w.writeSmite()
	case w.attack != "" && w.damage != nil, w.save != "" && (!w.self || !w.Area.IsZero() || w.text.has(everyone)):
		w.writeHarm()
	case damaging && w.text.has(beamCount):
		dealt := w.takeDamage()
		darts := &rules.DamageVerb{Damage: w.amount(dealt), Times: w.text.beams()}
		w.Do, w.about = []rules.Step{{Verb: darts}}, []string{sharesWords(dealt), "several times"}
	case w.healing != nil || w.temporary != nil:
		w.writeHelp()
	default:
		w.Area, w.Targets = rules.Area{}, rules.Targets{Self: w.self, Area: !w.self}
		w.Hostile = !w.self && w.damage != nil
	}
}

// chooseRoll keeps the one that comes first, of an attack and a save.
func (w *entryWriter) chooseRoll() {
	if w.text.savesFirst() {
		w.attack = ""
		w.doubt("Its attack is not rolled.")
		return
	}
	w.doubt("Its %s save is not rolled.", w.save.Label())
	w.save = ""
}

func (w *entryWriter) amount(shares []share) rules.Amount {
	if shares == nil {
		return rules.Amount{}
	}
	for i := range shares {
		w.text.account(&shares[i])
		if shares[i].condition != "" && w.text.isEmpty() {
			w.doubt("The sheet notes of its %s: %s.", shares[i], strings.TrimSuffix(shares[i].condition, "."))
		}
	}
	amount, err := rules.ParseAmount(amountText(shares, w.LowestSlot()))
	w.err = cmp.Or(w.err, err)
	return amount
}

// takeDamage takes the shares that are dealt together out of the power's, and gives a choice of type its words.
func (w *entryWriter) takeDamage() (dealt []share) {
	if w.damage == nil {
		return nil
	}
	dealt, rest := w.damage, []share(nil)
	if w.apart {
		dealt, rest = w.text.together(w.damage)
	}
	w.damage = rest
	for i := range dealt {
		switch s := &dealt[i]; {
		case len(s.types) > 1 && w.Choices == nil:
			w.Choices = names.Strings(s.types)
		case len(s.types) > 1:
			s.types = s.types[:1]
			w.doubt("Its %s may be of another type.", s)
		case s.types == nil:
			w.doubt("The file gives its %s no type of damage.", s)
		}
	}
	return dealt
}

func (w *entryWriter) writeHarm() {
	var dealt []share
	switch {
	case w.damage == nil || w.text.delays(w.damage[0]):
	case w.save != "" && w.Lasts != 0 && w.text.standsApart(w.damage[0]):
	default:
		dealt = w.takeDamage()
	}
	damage := w.amount(dealt)
	if w.attack != "" {
		w.writeAttack(damage)
	} else {
		w.writeSave(dealt, damage)
	}
	w.about = slices.Insert(w.about, 1, sharesWords(dealt))
	if dealt != nil {
		w.writeRepeat(dealt[0])
	}
}

func (w *entryWriter) writeAttack(damage rules.Amount) {
	blows := rules.Blows{Damage: damage, Times: w.text.beams()}
	w.Area, w.Do = rules.Area{}, []rules.Step{{Verb: &rules.AttackVerb{Attack: w.attack, Blows: blows}}}
	w.about = append(w.about, string(w.attack)+" attack")
	if !blows.Times.IsZero() {
		w.about = append(w.about, "several times")
	}
	switch {
	case w.Range > 0:
	case w.attack == rules.InMelee && w.self:
		w.Range = rules.Touch
	default:
		w.setRange(w.text.count(thrown))
	}
}

func (w *entryWriter) writeSave(dealt []share, damage rules.Amount) {
	save := rules.SaveVerb{Save: w.save, Damage: damage, Half: dealt != nil && w.halves(dealt[0])}
	words := w.save.Label() + " save"
	if w.dc > 0 {
		save.DC, words = rules.Number(min(w.dc, rules.MaxDC)), fmt.Sprint("DC ", w.dc, " ", words)
	}
	if save.Half {
		words += " for half"
	}
	w.about, w.Do = append(w.about, words), []rules.Step{{Verb: &save}}
	if dealt != nil && w.text.says(dealt[0], beforeSave) {
		save.Damage, save.Half = rules.Amount{}, false
		w.Do = slices.Insert(w.Do, 0, rules.Step{Verb: &rules.DamageVerb{Damage: damage}})
	}
	if worse, found := w.text.onTheHurt(dealt); found {
		onHurt, hurt := save, rules.Facts{Tags: rules.SetOf(rules.TargetHurt)}
		onHurt.Damage = w.amount([]share{worse})
		w.damage = slices.DeleteFunc(w.damage, func(s share) bool { return s.dice.Equal(worse.dice) })
		// In this order, since the other step's damage would make its target hurt.
		w.Do = []rules.Step{{Verb: &onHurt, Test: rules.Test{If: hurt}}, {Verb: &save, Test: rules.Test{Unless: hurt}}}
		w.about = append(w.about, worse.dice.String()+" against the hurt")
	}
	w.writeArea()
	w.writeTargets()
}

// writeArea holds the file's area to the text, which alone has a line's width and who is spared.
func (w *entryWriter) writeArea() {
	switch text := w.text; {
	case text.isEmpty():
	case w.Area.Shape == grid.Cube:
		w.checkCube()
	case w.Area.Shape == grid.Cylinder && !text.has(upright):
		w.Area.Shape = grid.Sphere
	case w.Area.Shape == grid.Ray && !w.self && int(w.Range) > w.Area.Size/2 && strings.Contains(text.whole, "wall"):
		w.setArea("wall", w.Area.Size, 0)
	case w.Area.Shape == grid.Ray:
		w.setArea("line", w.Area.Size, cmp.Or(w.Area.Width, text.count(lineWidth)))
	case !w.Area.IsZero() || !text.has(everyone):
	case text.has(roundPoint):
		w.setArea("sphere", text.count(roundPoint), 0)
	case text.has(roundUser) || text.has(inRange):
		w.self = true
		w.setArea("emanation", cmp.Or(text.count(roundUser), int(w.Range)), 0)
	}
	if w.Area.FromUser() {
		w.Range = 0
	}
	w.Area.FoesOnly = !w.Area.IsZero() && w.text.has(ofYourChoice)
}

// checkCube drops a cube that stands for something else: several small ones, or how much of an object is destroyed.
func (w *entryWriter) checkCube() {
	switch {
	case w.text.has(anyFeet) && !w.text.hasFeet(w.Area.Size):
		w.doubt("Its %s is not in its text, so name its targets.", w.Area.Name())
		w.Area, w.Targets.Area = rules.Area{}, true
	case w.Lasts == 0 && !w.text.has(everyone) && strings.Contains(w.text.whole, "the target"):
		w.doubt("It is for one target, and not its %s.", w.Area.Name())
		w.Area = rules.Area{}
	}
}

// halves asks the file's field, then the text, and only then guesses.
func (w *entryWriter) halves(first share) bool {
	said := w.text.halves(first) || halfDamage.MatchString(strings.ToLower(first.condition))
	switch {
	case w.half != nil && (w.text.isEmpty() || *w.half == said):
		return *w.half
	case w.half != nil:
		w.doubt("The sheet's text and its settings differ on whether a save halves the damage. The text is followed.")
		return said
	case said || !w.text.isEmpty():
		return said
	case w.IsSpell() && *w.Level == 0:
		return false
	}
	w.doubt("A save is taken to halve the damage, since the file does not say.")
	return true
}

func (w *entryWriter) writeTargets() {
	count := cmp.Or(w.text.count(targetCount), w.targets)
	if others := w.text.count(otherCount); others > 0 {
		count = 1 + others
	}
	switch {
	case !w.Area.IsZero() || w.Targets.Area:
		w.Targets.Area = true
	case count > 1 || w.text.has(oneMore):
		w.Targets.Count = w.text.perSlot(min(max(count, 1), rules.MaxTargets))
		w.about = append(w.about, w.Targets.Count.String()+" targets")
	default:
		w.Targets.Area = w.text.has(everyone)
	}
}

// writeRepeat lets what goes on be used again for nothing, and keeps its area on the map if the text says when it acts.
func (w *entryWriter) writeRepeat(first share) {
	if w.Lasts != rules.Forever && w.Lasts < rules.Minute {
		return
	}
	when := w.text.moments(first)
	switch {
	case when != 0 && !w.Area.IsZero():
		w.Zone, w.Again = &rules.Zone{When: when}, &rules.Again{Time: rules.Free}
	case w.text.has(laterTurns), w.text.isEmpty() && w.Concentration:
		w.Again = &rules.Again{Time: rules.Free}
	default:
		return
	}
	w.about = append(w.about, "and again for no slot while it lasts")
}

// writeHelp never keeps an area, which would catch foes too.
func (w *entryWriter) writeHelp() {
	reach, alone := rules.Feet(w.Area.Size), w.self && w.Area.IsZero()
	w.Area, w.Range = rules.Area{}, cmp.Or(w.Range, reach)
	w.writeTargets()
	if alone {
		w.Targets = rules.Targets{Self: true}
	}
	if w.healing != nil {
		first := w.healing[0]
		w.Do = append(w.Do, rules.Step{Verb: &rules.HealVerb{Heal: w.amount(w.healing[:1])}})
		w.about, w.healing = append(w.about, "heals "+sharesWords(w.healing[:1])), w.healing[1:]
		w.writeRepeat(first)
		return
	}
	w.Do = append(w.Do, rules.Step{Verb: &rules.TempHPVerb{TempHP: w.amount(w.temporary[:1])}})
	w.about, w.temporary = append(w.about, sharesWords(w.temporary[:1])+" temporary hit points"), w.temporary[1:]
}

// writeSmite makes a rider on a hit, or with concentration one that waits for the next.
func (w *entryWriter) writeSmite() {
	dealt := w.takeDamage()
	steps := []rules.Step{{Verb: &rules.ChangeVerb{Extra: w.amount(dealt)}}}
	onHit := rules.Test{If: rules.Facts{}.With(true, rules.WeaponAttack).With(!w.text.has(anyWeapon), rules.Melee)}
	w.Area, w.Range = rules.Area{}, 0
	w.about = append(w.about, "adds "+sharesWords(dealt)+" to a weapon's hit")
	if w.text.has(afterHit) || !w.Concentration {
		w.When, w.Test, w.Do = rules.Hitting, onHit, steps
		return
	}
	nextHit := rules.Trigger{When: rules.Hitting, Test: onHit, Once: rules.OnceOnly, Do: steps}
	waits := rules.Lasting{Triggers: []rules.Trigger{nextHit}}
	w.Targets.Self, w.Do = true, []rules.Step{{Verb: &rules.EffectVerb{Lasting: waits}}}
}

// writeWeaponAttack is for the cantrips that are cast with a blow, and add to it from level 5.
func (w *entryWriter) writeWeaponAttack() {
	attack := &rules.WeaponVerb{Weapon: "melee"}
	w.about = append(w.about, "a melee weapon attack")
	if s, found := w.text.fromLevel5(); found {
		rider := rules.Step{Verb: &rules.ChangeVerb{Extra: w.amount([]share{s})}, Test: rules.Test{From: 5}}
		attack.Hit, w.about = []rules.Step{rider}, append(w.about, "with "+s.String()+" from level 5")
	}
	w.Area, w.Range, w.Do, w.damage = rules.Area{}, 0, []rules.Step{{Verb: attack}}, nil
}

// writeReminder tells what is not played: in the sheet's own sentences if it has any, or else by its figures.
func (w *entryWriter) writeReminder() {
	about := slices.DeleteFunc(w.about, func(words string) bool { return words == "" })
	if !w.Area.IsZero() {
		about = append(about, w.Area.Name())
	}
	if w.About = strings.Join(about, ", "); w.About != "" {
		w.About = strings.ToUpper(w.About[:1]) + names.Clip(w.About[1:], maxNote) + "."
	}
	left := w.text.unplayed(w.Do != nil)
	if left == nil {
		for _, s := range slices.Concat(w.damage, w.healing, w.temporary) {
			w.doubt("Its %s is not played.", s)
		}
	}
	switch {
	case !w.text.isEmpty() && !w.text.cut:
	case w.Do == nil:
		w.doubt("Play it from your sheet.")
	default:
		w.doubt("Only its figures are played: see your sheet for the rest.")
	}
	w.Reminder = names.Clip(names.Tidy(strings.Join(append(w.unread, left...), " ")), rules.MaxReminder)
}

// setRange takes feet, of which 0 or more than a mile are not checked.
func (p *power) setRange(feet int) {
	if feet >= grid.Feet && feet <= int(rules.MaxFeet) {
		p.Range = rules.Feet(feet)
	}
}

// setArea takes a shape by either format's word for it. It must follow self.
func (p *power) setArea(shape string, feet, width int) {
	if shape == "" || feet <= 0 {
		return
	}
	text := fmt.Sprint(feet, " ft ", shape)
	switch {
	case shape == "line" && width > 0:
		text = fmt.Sprint(feet, " by ", width, " ft line")
	case shape == "emanation" && !p.self:
		text = fmt.Sprint(feet, " ft burst")
	case shape == "emanation":
		text = fmt.Sprint(feet, " ft aura")
	case p.self:
		text += " from self"
	}
	if p.Area.UnmarshalText([]byte(text)) != nil {
		p.Area = rules.Area{}
		p.doubt("Its area is not placed on a map.")
	}
}

// setDuration takes a number of rounds, minutes, hours or days. Any other unit leaves it instant.
func (p *power) setDuration(n int, unit string) {
	if p.Lasts.UnmarshalText(fmt.Append(nil, n, " ", cmp.Or(unit, "none"))) != nil {
		p.Lasts = 0
	}
}

func (p *power) setUses(n int, per rules.Period) {
	if n > 0 {
		p.Uses, p.Per = rules.Number(min(n, maxUses)), per
	}
}

const maxUses = 1000

// schoolOf takes a school's name, or the first three letters that Foundry mostly keeps.
func schoolOf(word string) rules.School {
	word = strings.Replace(word, "trs", "tra", 1)
	for _, school := range rules.Schools {
		if len(word) >= 3 && strings.HasPrefix(string(school), word) {
			return school
		}
	}
	return ""
}
