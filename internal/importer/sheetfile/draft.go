package sheetfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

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

// draft is a Sheet in the making, with what both readers do alike.
type draft struct {
	Sheet
	// featured and known hold the slugs of the features and the spells so far.
	featured, known map[string]bool
	// modern is whether a class follows the 2024 rules.
	modern bool
	// fixed names the weapons whose numbers cannot follow the sheet.
	fixed []string
}

func newDraft(source Source, name field) *draft {
	return &draft{
		Sheet:    Sheet{Source: source, Name: name.name(), Size: rules.Medium, Skills: map[string]rules.Training{}},
		featured: map[string]bool{}, known: map[string]bool{},
	}
}

func (d *draft) notef(kind NoteKind, format string, args ...any) {
	if len(d.Notes) > maxNotes {
		return
	}
	note := Note{kind, names.Clip(names.Tidy(fmt.Sprintf(format, args...)), maxNote)}
	if len(d.Notes) == maxNotes {
		note = Note{LeftOut, "There is more than I can list. Check every number against your sheet."}
	}
	if !slices.Contains(d.Notes, note) {
		d.Notes = append(d.Notes, note)
	}
}

// creature returns a creature with the sheet's scores and gear and no class, to ask the rules about.
func (d *draft) creature() *rules.Creature {
	c := rules.New("Character")
	c.Level, c.Scores, c.Gear = d.Level, d.Scores, d.Gear
	return c
}

func (d *draft) mod(a rules.Ability) int { return d.creature().Mod(a) }
func (d *draft) proficiency() int        { return d.creature().PB() }

func (d *draft) addClass(c Class) {
	d.Classes = append(d.Classes, c)
	d.Level += c.Level
}

func (d *draft) levelIn(class string) int {
	level := 0
	for _, c := range d.Classes {
		if c.Name == class {
			level += c.Level
		}
	}
	return level
}

// checkLevels must pass before anything is worked out from levels.
func (d *draft) checkLevels() error {
	if d.Level < 1 || d.Level > rules.MaxLevel || len(d.Classes) > maxClasses {
		return refusal.Newf("That character is of level %d in %d classes, and I take levels 1 to %d. Finish it in %s, and save its file again.",
			d.Level, len(d.Classes), rules.MaxLevel, wording(d.Source))
	}
	return nil
}

func (d *draft) lacksScore(a rules.Ability) error {
	return refusal.Newf("That character has no %s score. Finish it in %s, and save its file again.", a.Label(), wording(d.Source))
}

func (d *draft) setScore(i, score int) {
	d.Scores[i] = min(max(score, 1), rules.MaxScore)
	if d.Scores[i] != score {
		d.notef(Differs, "%s is %d in the file, and %d here, which is the limit.", rules.Abilities[i].Label(), score, d.Scores[i])
	}
}

var (
	featurePrefix    = regexp.MustCompile(`(?i)^(\d+|fighting style|fighting initiate|(eldritch )?invocations?) ?[:-] `)
	americanSpelling = strings.NewReplacer("defence", "defense", "armour", "armor", "duelling", "dueling")
	// bookkeeping matches the slugs of entries that only hold scores, proficiencies or a choice.
	bookkeeping = regexp.MustCompile(`ability-score|^(increase|core)-|-subclass$|` +
		`^(hit-points|proficiencies|equipment|languages|size|speed|age|alignment|creature-type|feat|skills)$`)
)

// bareFeature turns "Fighting Style: Archery" into "Archery".
func bareFeature(name field) string { return featurePrefix.ReplaceAllString(name.name(), "") }

// featureKey is the slug of a feature, without any remark in brackets: "Unarmored Defense (Monk)" is "unarmored-defense".
func featureKey(name string) string {
	name, _, _ = strings.Cut(name, " (")
	return americanSpelling.Replace(slug(name))
}

func (d *draft) addFeature(name field) {
	bare := bareFeature(name)
	key := slug(bare)
	if key == "" || d.featured[key] || bookkeeping.MatchString(key) {
		return
	}
	d.featured[key], d.featured[featureKey(bare)] = true, true
	if len(d.Features) == maxFeatures {
		d.notef(LeftOut, "Features past the first %d.", maxFeatures)
		return
	}
	d.Features = append(d.Features, bare)
}

// traitName keeps a race's trait apart from the feat of the same name.
func traitName(name field) field {
	if key := featureKey(name.name()); key == "lucky" || key == "luck" {
		return "Halfling Luck"
	}
	return name
}

func (d *draft) addSpell(name field) {
	spell := name.name()
	if spell == "" || d.known[slug(spell)] {
		return
	}
	d.known[slug(spell)] = true
	if len(d.Spells) == maxSpells {
		d.notef(LeftOut, "Spells past the first %d.", maxSpells)
		return
	}
	d.Spells = append(d.Spells, spell)
}

// The features whose numbers the engine adds by itself, and which a reader must therefore keep out of the Sheet.
var (
	engineFeatures = []string{
		"archery", "dueling", "great-weapon-fighting", "martial-arts", "aura-of-protection", "improved-critical", "superior-critical",
		"rage", "reckless-attack", "sneak-attack", "brutal-critical", "divine-smite", "improved-divine-smite", "divine-strike",
		"jack-of-all-trades", "remarkable-athlete", "alert",
	}
	movementFeatures = []string{"unarmored-movement", "fast-movement"}
)

// setSpeed takes the sheet's speed, of which fromClass is known to be Unarmored or Fast Movement. A player may
// also have typed those into the speed itself, which shows in how far it is above natural.
func (d *draft) setSpeed(total, fromClass, natural int) {
	d.Speed = min(max(total, 0), rules.MaxSpeed)
	d.ClassSpeed = min(max(fromClass, 0), d.Speed)
	switch due := d.classSpeed(); {
	case due == d.ClassSpeed:
	case d.ClassSpeed == 0 && d.Speed-due >= natural:
		d.ClassSpeed = due
	default:
		d.notef(Differs, "The sheet's speed of %d ft has %d ft from Unarmored or Fast Movement. "+
			"In this armour the rules give %d ft, and that is used.", d.Speed, d.ClassSpeed, due)
	}
}

// classSpeed returns what Unarmored and Fast Movement are worth in the sheet's gear.
func (d *draft) classSpeed() int {
	feet := 0
	if monk := d.levelIn("monk"); monk >= 2 && d.unarmoured() {
		feet = 10 + 5*((min(monk, 20)-2)/4)
	}
	if d.levelIn("barbarian") >= 5 && !d.wears(rules.Heavy) {
		feet += 10
	}
	return feet
}

// setSaveBonus takes a bonus to all saves, and those to each, which only count if they are all the same.
func (d *draft) setSaveBonus(all int, each [6]int) {
	if slices.Min(each[:]) == slices.Max(each[:]) {
		all, each = all+each[0], [6]int{}
	}
	d.SaveBonus = bounded(all)
	for i, bonus := range each {
		if bonus != 0 {
			d.notef(LeftOut, "%+d to %s saves alone.", bonus, rules.Abilities[i].Label())
		}
	}
}

// addDamageTypes adds the types that text names to a list, and reports whether it understood them.
func addDamageTypes(to *rules.Susceptibilities, text string) bool {
	found, err := rules.ParseSusceptibilities(text)
	for _, s := range found {
		if !slices.Contains(*to, s) {
			*to = append(*to, s)
		}
	}
	return err == nil && len(found) > 0
}

// addConditionImmunity reports whether name is a condition.
func (d *draft) addConditionImmunity(name string) bool {
	condition, _, known := plainRules().ParseCondition(name)
	if known && !slices.Contains(d.ConditionImmune, condition) {
		d.ConditionImmune = append(d.ConditionImmune, condition)
	}
	return known
}

// finish refuses a sheet that no command could have made.
func (d *draft) finish() (Sheet, error) {
	if d.modern {
		d.notef(Differs, "This character follows the 2024 rules. Its numbers are its own, but features and spells play as in 2014.")
	}
	if len(d.fixed) > 0 {
		d.notef(Guessed, "These weapons keep the file's numbers until you import again: %s.", strings.Join(d.fixed, ", "))
	}
	slices.SortStableFunc(d.Notes, func(a, b Note) int { return cmp.Compare(a.Kind, b.Kind) })
	c := d.creature()
	c.MaxHP, c.Attacks = d.MaxHP, d.Weapons
	if err := c.Validate(); err != nil {
		return Sheet{}, refusal.Newf("That character cannot be used. %s Mend it in %s, and save its file again.", err, wording(d.Source))
	}
	return d.Sheet, nil
}

func (d *draft) noteSkillBonuses(adjusted []string) {
	if len(adjusted) > 0 {
		d.notef(LeftOut, "What is added to %s besides proficiency and expertise.", strings.ReplaceAll(strings.Join(adjusted, ", "), "-", " "))
	}
}
