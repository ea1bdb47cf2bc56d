package statblock

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// foundryActor is an NPC of Foundry's dnd5e system. Its fields are under "data" before version 2, and "system" since.
type foundryActor struct {
	Type         loose
	System, Data *foundryNPC
	Items        []json.RawMessage
	Effects      []foundryEffect
}

type foundryNPC struct {
	Abilities map[string]struct {
		Value, Proficient loose
		Bonuses           struct{ Check, Save loose }
	}
	Skills map[string]struct {
		Value, Ability loose
		Bonuses        struct{ Check loose }
	}
	Attributes struct {
		AC               struct{ Flat, Calc, Formula, Value, Override loose }
		HP               struct{ Value, Max, Formula loose }
		Movement, Senses json.RawMessage
		Speed            either[struct{ Value, Special loose }]
		Spellcasting     loose
		Spell            struct{ Level loose }
	}
	Details struct {
		Type           either[struct{ Value, Subtype, Swarm, Custom loose }]
		CR, SpellLevel loose
	}
	Traits struct {
		Size           loose
		DR, DI, DV, CI foundryList
		DM             struct{ Amount map[string]loose }
	}
	Bonuses   map[string]map[string]loose
	Resources struct{ Legact, Legres struct{ Max loose } }
	Spells    map[string]struct{ Value, Max, Override loose }
}

type foundryList struct {
	Value, Bypasses texts
	Custom          loose
}

type foundryEffect struct {
	Name, Label, Disabled, Transfer loose
	Changes                         []struct{ Key loose }
}

// foundrySheet is an NPC, its items and the block being written from them.
type foundrySheet struct {
	*block
	foundryNPC
	items []*foundryItem
	pb    int
	// written is how many bytes its markup has come to, which is bounded.
	written int
}

var foundrySizes = map[string]string{"sm": "small", "med": "medium", "lg": "large", "grg": "gargantuan"}

func foundrySize(key loose) string { return cmp.Or(foundrySizes[key.lower()], string(key)) }

func (b *block) readFoundry(data []byte) error {
	if kind := looseOf(recordOf(data)["type"]).lower(); kind != "npc" {
		return refusal.Newf("It is a Foundry %s, not an NPC. Export a monster from the Actors sidebar.", oneLine(kind))
	}
	var actor foundryActor
	if err := decode(data, &actor, "Foundry's dnd5e system"); err != nil {
		return err
	}
	npc := cmp.Or(actor.System, actor.Data)
	if npc == nil || npc.Abilities["str"].Value == "" {
		return otherGame.refuseRecord()
	}
	s := &foundrySheet{block: b, foundryNPC: *npc}
	s.readFigures()
	s.readItems(actor.Items)
	s.readTraining()
	s.readArmourClass()
	s.reportEffects(actor.Effects, false)
	s.readFeatures()
	return nil
}

func (s *foundrySheet) readFigures() {
	t := s.Details.Type.full
	kind := cmp.Or(string(s.Details.Type.bare), string(t.Value))
	if kind == "custom" {
		kind = string(t.Custom)
	}
	if t.Swarm != "" {
		kind = "swarm of " + foundrySize(t.Swarm) + " " + kind + "s"
	}
	s.setType(typeWords(foundrySize(s.Traits.Size), kind, string(t.Subtype)))
	for i, a := range rules.Abilities {
		s.scores[i] = s.Abilities[string(a)].Value.number()
	}
	s.setChallenge(string(s.Details.CR))
	s.pb = s.proficiency()
	s.hp = cmp.Or(s.Attributes.HP.Max, s.Attributes.HP.Value).number()
	s.setHitDice(s.resolve(string(s.Attributes.HP.Formula), 0))
	s.legendaryActions = s.Resources.Legact.Max.number()
	s.setSusceptibilities(susceptibilityFields{s.Traits.DR.clauses(), s.Traits.DI.clauses(), s.Traits.DV.clauses(), s.Traits.CI.clauses()})
	for _, amount := range s.Traits.DM.Amount {
		if amount != "" {
			s.leaveOut("its flat changes to damage taken; /armour set dr-bonus: can stand for a reduction")
		}
	}
	s.senses = sensesOf(distancesIn(s.Attributes.Senses, "ranges"))
	movement, older := distancesIn(s.Attributes.Movement, "speeds"), s.Attributes.Speed.full
	for _, mode := range append([]string{"walk"}, otherSpeeds...) {
		if feet, ok := numberIn(string(movement[mode])); ok {
			s.addSpeed(mode, feet)
		}
	}
	s.speed = cmp.Or(s.speed, joinList([]string{string(older.Value), string(older.Special)}, ", "))
}

// distancesIn returns distances in feet by name. Later versions keep them one level down.
func distancesIn(data []byte, key string) map[string]loose {
	r, distances := recordOf(data), map[string]loose{}
	for _, source := range []record{r, r.child(key)} {
		for name, value := range source {
			if distances[name] = looseOf(value); r.text("units") == "m" {
				distances[name] = loose(fmt.Sprint(feetOf(looseOf(value).fraction())))
			}
		}
	}
	return distances
}

// clauses writes a list out. Its bypasses apply to the weapon types alone.
func (l foundryList) clauses() texts {
	var others, weapons texts
	for _, t := range l.Value {
		switch t = strings.ToLower(t); {
		case t == "physical":
			others = append(others, "bludgeoning, piercing, and slashing from nonmagical attacks")
		case l.Bypasses != nil && newEntry(t).ofWeapons():
			weapons = append(weapons, t)
		default:
			others = append(others, t)
		}
	}
	if weapons != nil {
		var metals []string
		for _, metal := range []string{"silvered", "adamantine"} {
			if slices.Contains(l.Bypasses, metal[:3]) {
				metals = append(metals, metal)
			}
		}
		clause := weapons.commas() + " from nonmagical attacks"
		if metals != nil {
			clause += " that aren't " + strings.Join(metals, " or ")
		}
		others = append(others, clause)
	}
	if l.Custom != "" {
		others = append(others, string(l.Custom))
	}
	return others
}

func (s *foundrySheet) readTraining() {
	trained := func(level loose) int {
		if level.lower() == "true" {
			return s.pb
		}
		return int(level.fraction() * float64(s.pb))
	}
	for _, a := range rules.Abilities {
		fields := s.Abilities[string(a)]
		s.addTableSave(a, s.mod(a)+trained(fields.Proficient)+s.bonus(fields.Bonuses.Save)+s.bonus(s.Bonuses["abilities"]["save"]))
	}
	for _, skill := range allSkills {
		fields := s.Skills[skill.key]
		if extra := trained(fields.Value) + s.bonus(fields.Bonuses.Check); extra != 0 {
			s.addSkill(skill.name, s.mod(cmp.Or(rules.Ability(fields.Ability), skill.ability))+extra)
		}
	}
}

// worn is what an NPC's equipped armour and shield give.
type worn struct {
	// armoured is the AC from armour and Dexterity, and extra what a shield adds.
	armoured, extra int
	armour, shield  string
}

func (s *foundrySheet) wornArmour() worn {
	w := worn{armoured: 10 + s.mod(rules.DEX)}
	for _, item := range s.items {
		fields := item.Armor
		kind, magic := cmp.Or(item.Kind.full.Value, fields.Type).lower(), fields.MagicalBonus.number()
		if item.documentType != "equipment" || !item.Equipped.isTrue() {
			continue
		}
		name := item.name
		base := string(cmp.Or(item.Kind.full.BaseItem, item.BaseItem))
		if !wornArmour.MatchString(strings.ToLower(name)) && base != "" && kind != "shield" {
			name = strings.NewReplacer("chainshirt", "chain shirt", "halfplate", "half plate", "scalemail", "scale mail", "ringmail", "ring mail",
				"studded", "studded leather").Replace(base)
		}
		if magic > 0 && !strings.Contains(name, "+") {
			name = fmt.Sprintf("%+d %s", magic, name)
		}
		switch dex := s.mod(rules.DEX); kind {
		case "shield":
			if w.extra, w.shield = fields.Value.number()+magic, name; !strings.Contains(strings.ToLower(name), "shield") {
				w.shield += " shield"
			}
		case "light", "medium", "heavy", "natural":
			if most, limited := numberIn(string(fields.Dex)); limited {
				dex = min(dex, most)
			}
			w.armoured, w.armour = fields.Value.number()+magic+dex*boolCount(kind != "heavy"), name
		}
	}
	return w
}

func (s *foundrySheet) readArmourClass() {
	ac, w, dex := s.Attributes.AC, s.wornArmour(), s.mod(rules.DEX)
	switch calc := ac.Calc.lower(); {
	case ac.Override != "" || calc == "flat" || calc == "" && ac.Value != "":
		s.ac = cmp.Or(ac.Override, ac.Flat, ac.Value).number()
		s.acFrom = joinList([]string{w.armour, w.shield}, ", ")
		return
	case calc == "natural" || calc == "" && ac.Flat != "":
		s.ac, w.armour = ac.Flat.number(), "natural armor"
	case calc == "mage":
		s.ac, w.armour = 13+dex, "mage armor"
	case calc == "draconic":
		s.ac, w.armour = 13+dex, "natural armor"
	case calc == "unarmoredmonk":
		s.ac, w.armour = 10+dex+s.mod(rules.WIS), "unarmored defense"
	case calc == "unarmoredbarb":
		s.ac, w.armour = 10+dex+s.mod(rules.CON), "unarmored defense"
	case calc == "custom":
		formula := strings.NewReplacer("@attributes.ac.armor + @attributes.ac.dex", fmt.Sprint(w.armoured)).Replace(string(ac.Formula))
		s.ac = cmp.Or(s.bonus(loose(formula)), w.armoured)
	default:
		if s.ac = w.armoured; calc != "default" && calc != "" {
			s.guess("its AC is worked out from its armour and Dexterity, where Foundry has “%s”", oneLine(calc))
		}
	}
	s.ac, s.acFrom = s.ac+w.extra, joinList([]string{w.armour, w.shield}, ", ")
}

var changesFigures = pattern(`^(system|data)\.(abilities|bonuses|traits\.[dc]|attributes\.(ac|hp|movement))`)

// reportEffects names the active effects that change its figures. An item's count only if they pass to its bearer.
func (s *foundrySheet) reportEffects(effects []foundryEffect, ofItem bool) {
	for _, e := range effects {
		changes := slices.ContainsFunc(e.Changes, func(c struct{ Key loose }) bool { return changesFigures.MatchString(string(c.Key)) })
		if changes && !e.Disabled.isTrue() && (!ofItem || e.Transfer.isTrue()) {
			s.leaveOut("the active effect “%s”, which changes its figures in Foundry", oneLine(string(cmp.Or(e.Name, e.Label))))
		}
	}
}
