package commands

import (
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func weaponMasterCommand() Command {
	return command("master", "Choose the kinds of weapon that you have mastered", onSheet(weaponMaster),
		text("weapons", "Standard weapons, with commas between them. Or none, to go by the sheet's first").
			suggesting(suggestMasteries).required(),
		who(controlled))
}

// suggestMasteries completes the last weapon of a list.
func suggestMasteries(c *call, typed string) []Choice {
	cut := strings.LastIndexByte(typed, ',') + 1
	var lists []string
	for _, weapon := range names.Suggest(strings.TrimSpace(typed[cut:]), names.Strings(c.book().WeaponNames()),
		view.MaxChoices) {
		if list := strings.TrimSpace(typed[:cut] + " " + weapon); len(list) <= view.MaxChoice {
			lists = append(lists, list)
		}
	}
	return choicesOf(lists)
}

func weaponMaster(c *call, creature *rules.Creature) (view.Reply, error) {
	b := c.book()
	_, most := b.Mastered(creature)
	if most == 0 {
		return view.Reply{}, refusal.Newf("%s has no Weapon Mastery. In the 2024 edition, barbarians, fighters, "+
			"paladins, rangers and rogues do: `/character edit edition:2024` changes a sheet.", creature.Name)
	}
	chosen, err := c.weaponKinds(creature, c.text("weapons"))
	if err != nil {
		return view.Reply{}, err
	}
	if len(chosen) > most {
		return view.Reply{}, refusal.Newf("%s can master %d kinds of weapon, and that is %d. Name fewer.",
			creature.Name, most, len(chosen))
	}
	creature.Masteries = chosen
	mastered, _ := b.Mastered(creature)
	for _, weapon := range chosen {
		if !slices.Contains(mastered, weapon) {
			return view.Reply{}, refusal.Newf("%s is not a weapon that %s can master. Choose another.",
				string(weapon), creature.Name)
		}
	}
	return c.view().Inside(creature).Mastered(creature), nil
}

// weaponKinds reads a list of standard weapons, for any of which a saved attack's name will do.
func (c *call) weaponKinds(creature *rules.Creature, list string) (kinds []rules.WeaponName, err error) {
	if names.Same(list, "none") {
		return nil, nil
	}
	for _, typed := range listPieces(list) {
		attack := creature.Saved(typed)
		if attack == nil || attack.Weapon == "" {
			standard, err := c.standardWeapon(typed)
			if err != nil {
				return nil, err
			}
			attack = &standard
		}
		if !slices.Contains(kinds, attack.Weapon) {
			kinds = append(kinds, attack.Weapon)
		}
	}
	return kinds, nil
}
