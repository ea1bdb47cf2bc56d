// Package bestiary holds the starter monsters that every campaign has.
package bestiary

import (
	_ "embed"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

//go:embed starters.txt
var starters string

// Starters reads the starter bestiary, whose format is described at its top.
func Starters() ([]*rules.Creature, error) {
	var (
		all []*rules.Creature
		r   reader
	)
	for n, line := range strings.Split(starters, "\n") {
		key, value, _ := strings.Cut(strings.TrimSpace(line), ": ")
		switch {
		case key == "" || key[0] == '#':
		case key == "monster":
			r.Creature = rules.New(value)
			all = append(all, r.Creature)
		default:
			r.set(key, value)
		}
		if r.err != nil {
			return nil, fmt.Errorf("starters.txt:%d: %s", n+1, r.err.Error())
		}
	}
	for _, c := range all {
		c.DeriveNaturalArmour()
	}
	return all, nil
}

// reader fills in one monster, and keeps whatever went wrong.
type reader struct {
	*rules.Creature
	err error
}

func parsed[T any](r *reader, parse func(string) (T, error), text string) (value T) {
	if text != "" {
		var err error
		value, err = parse(text)
		r.err = errors.Join(r.err, err)
	}
	return value
}

func (r *reader) number(text string) int { return parsed(r, strconv.Atoi, text) }

func (r *reader) set(key, value string) {
	switch key {
	case "size":
		r.Size = rules.Size(value)
	case "cr":
		r.CR = parsed(r, rules.ParseCR, value)
	case "ac":
		r.AC = r.number(value)
	case "armour":
		r.Gear.Armour = rules.Armour(value)
	case "shield":
		r.Gear.Shield = rules.Material(value)
	case "parry":
		r.Gear.Parry = r.number(value)
	case "hp":
		average, hitDice, _ := strings.Cut(value, "; ")
		r.SetMaxHP(r.number(average))
		r.HitDice = parsed(r, dice.Parse, hitDice)
	case "speed":
		r.Speed = r.number(value)
	case "scores":
		for i, score := range strings.Fields(value) {
			r.Scores[i] = r.number(score)
		}
	case "saves":
		r.Saves = map[rules.Ability]rules.Skill{}
		for save := range strings.SplitSeq(value, "; ") {
			ability, total, _ := strings.Cut(save, " ")
			r.Saves[rules.Ability(ability)] = rules.Skill{Printed: new(r.number(total))}
		}
	case "athletics":
		r.Athletics.Printed = new(r.number(value))
	case "resist":
		r.Resist = parsed(r, rules.ParseSusceptibilities, value)
	case "immune":
		r.Immune = parsed(r, rules.ParseSusceptibilities, value)
	case "vulnerable":
		r.Vulnerable = parsed(r, rules.ParseSusceptibilities, value)
	default:
		r.setAttack(key, value)
	}
}

func (r *reader) setAttack(key, value string) {
	name, rest, _ := strings.Cut(value, "; ")
	roll, damage, _ := strings.Cut(rest, "; ")
	switch key {
	case "multiattack":
		r.Attacks = append(r.Attacks, rules.Attack{Name: name, Routine: strings.Split(rest, "; ")})
	case "melee", "ranged":
		r.Attacks = append(r.Attacks, rules.Attack{
			Name: name, ToHit: parsed(r, dice.Parse, roll), Damage: parsed(r, dice.ParseDamage, damage), Ranged: key == "ranged",
		})
	case "save":
		ability, dc, _ := strings.Cut(roll, " ")
		r.Attacks = append(r.Attacks, rules.Attack{
			Name: name, Save: &rules.Save{Ability: rules.Ability(ability), DC: r.number(dc)}, Damage: parsed(r, dice.ParseDamage, damage),
		})
	default:
		r.qualify(&r.Attacks[len(r.Attacks)-1], key, value)
	}
}

func (r *reader) qualify(a *rules.Attack, key, value string) {
	switch line := key + ": " + value; {
	case key == "note":
		a.Reminder = value
	case key == "or":
		label, damage, _ := strings.Cut(value, "; ")
		a.Variants = append(a.Variants, rules.Variant{Label: label, Damage: parsed(r, dice.ParseDamage, damage), Ranged: label == rules.Thrown})
	case line == "is: half":
		a.Save.Half = true
	case line == "is: weapon-like":
		a.Save.WeaponLike = true
	case line == "is: magical":
		a.Magical = true
	case line == "is: ethereal":
		a.Ethereal = true
	default:
		r.err = fmt.Errorf("unknown line %q", line)
	}
}
