package sheetfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/importer/features"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// The most that a Sheet lists.
const (
	maxClasses  = 13
	maxFeatures = 200
	maxSpells   = 400
	maxNotes    = 40
	maxNote     = 300 // characters
)

// builder is a Sheet in the making, with what both readers do alike.
type builder struct {
	Sheet
	// hasFeature and hasSpell hold the slugs of the features and the spells so far.
	hasFeature, hasSpell map[string]bool
	// fixedWeapons names the weapons whose numbers cannot follow the sheet.
	fixedWeapons []string
	// powers are the spells and the actions, with their figures.
	powers []*power
	// itemsFound has what each name that was looked up came to.
	itemsFound map[string]rules.ItemGrant
}

func newBuilder(source Source, name scalar) *builder {
	return &builder{
		Sheet: Sheet{
			Source: source, Name: name.Name(), Size: rules.Medium,
			Saves: map[rules.Ability]rules.Skill{}, Skills: map[rules.SkillName]rules.Skill{},
			CheckBonus: map[rules.Ability]int{}, origins: map[string]origin{},
			editions: map[string]rules.Edition{}, listings: map[string]listing{},
		},
		hasFeature: map[string]bool{}, hasSpell: map[string]bool{}, itemsFound: map[string]rules.ItemGrant{},
	}
}

// Differs, Guess and LeaveOut each add a note of their kind.
func (d *builder) Differs(format string, args ...any)  { d.note(Differs, format, args...) }
func (d *builder) Guess(format string, args ...any)    { d.note(Guessed, format, args...) }
func (d *builder) LeaveOut(format string, args ...any) { d.note(LeftOut, format, args...) }

func (d *builder) note(kind NoteKind, format string, args ...any) {
	if len(d.Notes) > maxNotes {
		return
	}
	note := Note{kind, names.Tidy(names.Clip(fmt.Sprintf(format, args...), maxNote))}
	if len(d.Notes) == maxNotes {
		note = Note{LeftOut, "There is more than I can list. Check every number against your sheet."}
	}
	if !slices.Contains(d.Notes, note) {
		d.Notes = append(d.Notes, note)
	}
}

// creature returns a creature with the sheet's scores and gear and no class, to ask the rules about.
func (d *builder) creature() *rules.Creature {
	c := rules.New("Character")
	c.Edition, c.Level, c.Scores, c.Gear = d.Edition, d.Level, d.Scores, d.Gear
	return c
}

// withClasses is creature with all that its classes bring.
func (d *builder) withClasses() *rules.Creature {
	c := d.creature()
	c.Classes = d.classLevels()
	return c
}

// classHas reports whether the book gives the sheet's classes a feature at their levels.
func (d *builder) classHas(feature string) bool {
	return plainRules().Kit(d.withClasses()).Known(feature) != nil
}

func (d *builder) mod(a rules.Ability) int { return d.creature().Mod(a) }
func (d *builder) proficiency() int        { return d.creature().PB() }

// addClass takes the edition of the first class for the whole sheet.
func (d *builder) addClass(c Class, edition rules.Edition) {
	if d.Classes == nil {
		d.Edition = edition
	} else if edition != d.Edition {
		d.Differs("Its %s levels are of the %s rules, and play as in %s, like its first class.",
			c.Name, edition, d.Edition)
	}
	d.Classes = append(d.Classes, c)
	d.Level += c.Level
}

func (d *builder) levelIn(class string) int {
	level := 0
	for _, c := range d.Classes {
		if c.Name == class {
			level += c.Level
		}
	}
	return level
}

// checkLevels must pass before anything is worked out from levels.
func (d *builder) checkLevels() error {
	if d.Level < 1 || d.Level > rules.MaxLevel || len(d.Classes) > maxClasses {
		return refusal.Newf("That character is of level %d in %d classes, and I take levels 1 to %d. "+
			"Finish it in %s, %s", d.Level, len(d.Classes), rules.MaxLevel, literal(d.Source), ErrUnfinished)
	}
	return nil
}

func (d *builder) lacksScore(a rules.Ability) error {
	return refusal.Newf("That character has no %s score. Finish it in %s, %s", a.Label(), literal(d.Source),
		ErrUnfinished)
}

func (d *builder) setScore(i, score int) {
	d.Scores[i] = min(max(score, 1), rules.MaxScore)
	if d.Scores[i] != score {
		d.Differs("%s is %d in the file, and %d here, which is the limit.", rules.Abilities[i].Label(), score,
			d.Scores[i])
	}
}

// notAFeature matches the slugs of entries that only hold scores, proficiencies or a choice.
var notAFeature = regexp.MustCompile(`ability-score|^(increase|core)-|-subclass$|-(intelligence|wisdom|charisma)$|` +
	`^weapon-mastery$|\((cleave|graze|nick|push|sap|slow|topple|vex)\)$|` +
	`^(hit-points|proficiencies|equipment|languages|size|speed|age|alignment|creature-type|feat|skills)$`)

func (d *builder) addFeature(name string, from origin) {
	bare := features.Bare(name)
	slug := features.Slug(bare)
	if slug == "" || d.hasFeature[slug] || notAFeature.MatchString(slug) || features.SwitchedOn(name) != "" {
		return
	}
	d.hasFeature[slug], d.hasFeature[features.Key(bare)] = true, true
	if len(d.Features) == maxFeatures {
		d.LeaveOut("Features past the first %d.", maxFeatures)
		return
	}
	d.Features, d.origins[bare] = append(d.Features, bare), from
}

var laterDragonborn = regexp.MustCompile(`(?i)chromatic|metallic|\bgem\b`)

// traitName keeps a race's trait apart from the feat, or another race's trait, of the same name.
func traitName(name, race string) string {
	switch key := features.Key(name); {
	case key == "lucky" || key == "luck":
		return "Halfling Luck"
	case key == "breath-weapon" && laterDragonborn.MatchString(race):
		return names.Title(laterDragonborn.FindString(race)) + " Breath Weapon"
	}
	return name
}

func (d *builder) addSpell(p *power) {
	if p.Name == "" || d.hasSpell[features.Slug(p.Name)] {
		return
	}
	if len(d.Spells) == maxSpells {
		d.LeaveOut("Spells past the first %d.", maxSpells)
		return
	}
	d.hasSpell[features.Slug(p.Name)] = true
	d.Spells, d.listings[p.Name] = append(d.Spells, p.Name), p.listing
	if p.IsSpell() { // or else the file gives no level
		d.powers = append(d.powers, p)
	}
}

// The features whose numbers the engine adds by itself, and which a reader must therefore keep out of the Sheet.
var (
	engineFeatures = []string{
		"archery", "dueling", "great-weapon-fighting", "martial-arts", "aura-of-protection", "improved-critical",
		"superior-critical",
		"rage", "reckless-attack", "sneak-attack", "brutal-critical", "divine-smite", "improved-divine-smite",
		"divine-strike",
		"jack-of-all-trades", "remarkable-athlete", "alert",
		"thaumaturge", "divine-order-thaumaturge", "magician", "primal-order-magician",
	}
	movementFeatures = []string{"unarmored-movement", "fast-movement"}
)

// setSpeed takes the sheet's speed, of which classFeet is known to be Unarmored or Fast Movement. A player may
// also have typed those into the speed itself, which shows in how far it is above natural.
func (d *builder) setSpeed(total, classFeet, natural int) {
	d.Speed = min(max(total, 0), rules.MaxSpeed)
	d.ClassSpeed = min(max(classFeet, 0), d.Speed)
	switch due := d.classSpeed(); {
	case due == d.ClassSpeed:
	case d.ClassSpeed == 0 && d.Speed-due >= natural:
		d.ClassSpeed = due
	default:
		d.Differs("The sheet's speed of %d ft has %d ft from Unarmored or Fast Movement. "+
			"In this armour the rules give %d ft, and that is used.", d.Speed, d.ClassSpeed, due)
	}
}

// setOtherSpeed takes one of rules.OtherSpeeds.
func (d *builder) setOtherSpeed(kind string, feet int) {
	if feet <= 0 {
		return
	}
	if d.Speeds == nil {
		d.Speeds = map[string]int{}
	}
	d.Speeds[kind] = min(feet, rules.MaxSpeed)
}

// classSpeed returns what the book's class features add to speed in the sheet's gear.
func (d *builder) classSpeed() int {
	return plainRules().Speed(d.withClasses()).Total - plainRules().Speed(d.creature()).Total
}

// skill returns the training, and the bonus besides, that bring a roll with an ability to a total.
func (d *builder) skill(timesProficient int, ability rules.Ability, total int) rules.Skill {
	skill := rules.Skill{Training: rules.Trainings[min(max(timesProficient, 0), len(rules.Trainings)-1)]}
	skill.Bonus = bounded(total - plainRules().Bonus(d.creature(), skill, ability).Total)
	return skill
}

func (d *builder) setCheckBonus(ability rules.Ability, bonus int) {
	if bonus != 0 {
		d.CheckBonus[ability] = bounded(bonus)
	}
}

// addDamageTypes adds the types that text names to a list, and reports whether it understood them.
func addDamageTypes(to *rules.Susceptibilities, text string) bool {
	found, err := rules.ParseSusceptibilities(names.Clip(text, maxNote))
	for _, s := range found {
		if !slices.Contains(*to, s) {
			*to = append(*to, s)
		}
	}
	return err == nil && len(found) > 0
}

// addConditionImmunity reports whether name is a condition.
func (d *builder) addConditionImmunity(name string) bool {
	condition, _, known := plainRules().ParseCondition(names.Clip(name, maxNote))
	if known && !slices.Contains(d.ConditionImmune, condition) {
		d.ConditionImmune = append(d.ConditionImmune, condition)
	}
	return known
}

// finish refuses a sheet that no command could have made.
func (d *builder) finish() (Sheet, error) {
	if len(d.fixedWeapons) > 0 {
		d.Guess("These weapons keep the file's numbers until you import again: %s.", strings.Join(d.fixedWeapons, ", "))
	}
	slices.SortStableFunc(d.Notes, func(a, b Note) int { return cmp.Compare(a.Kind, b.Kind) })
	c := d.creature()
	c.MaxHP, c.Attacks = d.MaxHP, d.Weapons
	if err := c.Validate(); err != nil {
		return Sheet{}, refusal.Newf("That character cannot be used. %s Mend it in %s, %s", err, literal(d.Source),
			ErrUnfinished)
	}
	d.writeEntries()
	return d.Sheet, nil
}
