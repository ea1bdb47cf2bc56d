package rules

import (
	"maps"
	"slices"
	"strings"

	"gambeson/internal/names"
)

// SkillName is one of the eighteen skills.
type SkillName string

// The skills that the engine names.
const (
	Athletics  SkillName = "athletics"
	Acrobatics SkillName = "acrobatics"
	Perception SkillName = "perception"
	Stealth    SkillName = "stealth"
)

// SkillNames lists the skills, ability by ability.
var SkillNames = []SkillName{
	Athletics,
	Acrobatics, "sleight-of-hand", "stealth",
	"arcana", "history", "investigation", "nature", "religion",
	"animal-handling", "insight", "medicine", "perception", "survival",
	"deception", "intimidation", "performance", "persuasion",
}

// Ability returns the ability that the skill uses.
func (name SkillName) Ability() Ability {
	switch i := slices.Index(SkillNames, name); {
	case i < 1:
		return STR
	case i < 4:
		return DEX
	case i < 9:
		return INT
	case i < 14:
		return WIS
	}
	return CHA
}

// Label returns "Sleight of Hand".
func (name SkillName) Label() string { return names.Title(strings.ReplaceAll(string(name), "-", " ")) }

// UnmarshalText refuses an unknown skill.
func (name *SkillName) UnmarshalText(text []byte) error {
	return readWord("skill", SkillNames, text, name)
}

// CheckName names an ability check: a skill, or a bare ability.
type CheckName string

// Split returns the check's ability, and its skill if it has one.
func (t CheckName) Split() (Ability, SkillName) {
	if skill := SkillName(t); slices.Contains(SkillNames, skill) {
		return skill.Ability(), skill
	}
	return Ability(t), ""
}

// UnmarshalText refuses what is neither an ability nor a skill.
func (t *CheckName) UnmarshalText(text []byte) error {
	if ability, ok := ParseAbility(string(text)); ok {
		*t = CheckName(ability)
		return nil
	}
	return readWord("ability or skill", SkillNames, text, (*SkillName)(t))
}

// Training is how well a character knows a skill or a saving throw.
type Training string

// The degrees of training. The zero value is untrained too.
const (
	Untrained  Training = "untrained"
	Proficient Training = "proficient"
	Expert     Training = "expert"
)

// Trainings lists the degrees, each worth one more proficiency bonus than the last.
var Trainings = []Training{Untrained, Proficient, Expert}

// Skill is a character's training in something, or the total that a stat block prints for it.
type Skill struct {
	Training Training `json:"training,omitzero"`
	Printed  *int     `json:"printed,omitzero"`
	// Bonus is what an item or a feature adds to this roll alone. A printed total has it already.
	Bonus int `json:"bonus,omitzero"`
}

// Trained reports whether the skill counts as proficient.
func (s Skill) Trained() bool {
	return s.Printed != nil || s.Training == Proficient || s.Training == Expert
}

// Adjusted reports whether the skill is more than its ability.
func (s Skill) Adjusted() bool { return s.Trained() || s.Bonus != 0 }

// Skill returns the sheet's training in a skill.
func (s *Sheet) Skill(name SkillName) Skill {
	switch name {
	case Athletics:
		return s.Athletics
	case Acrobatics:
		return s.Acrobatics
	}
	return s.Skills[name]
}

// SetSkill changes the sheet's training in a skill.
func (s *Sheet) SetSkill(name SkillName, skill Skill) {
	switch name {
	case Athletics:
		s.Athletics = skill
	case Acrobatics:
		s.Acrobatics = skill
	default:
		skills := map[SkillName]Skill{}
		maps.Copy(skills, s.Skills)
		skills[name] = skill
		maps.DeleteFunc(skills, func(_ SkillName, skill Skill) bool { return !skill.Adjusted() })
		s.Skills = skills
	}
}

// SetSkills reads a list such as "stealth expert, perception, arcana untrained". Skills that it leaves out stay, and
// "none" clears them all.
func (s *Sheet) SetSkills(list string) error {
	if names.Same(list, "none") {
		s.Athletics, s.Acrobatics, s.Skills = Skill{}, Skill{}, nil
		return nil
	}
	for _, item := range items([]byte(listMarks.Replace(names.Fold(list)))) {
		training, words := Proficient, strings.Fields(item)
		words = slices.DeleteFunc(words, func(word string) bool {
			i := slices.Index(Trainings, Training(strings.Replace(word, "expertise", string(Expert), 1)))
			if i >= 0 {
				training = Trainings[i]
			}
			return i >= 0
		})
		i, err := names.Pick("skill", strings.Join(words, " "), names.Of(SkillNames, SkillName.Label))
		if err != nil {
			return err
		}
		s.SetSkill(SkillNames[i], Skill{Training: training, Bonus: s.Skill(SkillNames[i]).Bonus})
	}
	return nil
}

var listMarks = strings.NewReplacer(";", ",", " and ", ",", "(", " ", ")", " ", ":", " ", "-", " ")

// Bonus returns the modifier for a skill or save that uses ability a, before any effects.
func (b *Book) Bonus(c *Creature, s Skill, a Ability) Sum {
	sum := b.sum(c.Mod(a), a.Label())
	if s.Printed != nil {
		return sum.plus(*s.Printed-c.Sheet.Mod(a), "training")
	}
	return sum.plus(max(0, slices.Index(Trainings, s.Training))*c.PB(), "PB").plus(s.Bonus, "bonus")
}
