package commands

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

// members returns the listed creatures of a group: "Goblin" or "Goblins" for every Goblin N, and "party" for every
// character.
func members(listings []store.Listing, group string) []store.Listing {
	key := names.Fold(group)
	return slices.DeleteFunc(slices.Clone(listings), func(l store.Listing) bool {
		name, _ := names.Group(names.Fold(l.Name))
		return key != name && key != name+"s" && (key != "party" || l.Owner == "")
	})
}

// groupNames returns the names of the groups of several, in the plural if one creature has the bare name.
func groupNames(listings []store.Listing) []string {
	var groups []string
	sizes, all := map[string]int{}, listedNames(listings)
	for _, name := range all {
		group, _ := names.Group(name)
		sizes[group]++
		if sizes[group] == 2 {
			if slices.Contains(all, group) {
				group += "s"
			}
			groups = append(groups, group)
		}
	}
	return groups
}

// several is an option that takes a list of names and groups.
func several(name, about string, keep filter) Option {
	return list(name, about).suggesting(func(c *call, typed string) []Choice {
		return suggestList(c.listed(keep), typed)
	})
}

// captures reports whether a character has the name of a group of others: "party", or "Goblin" among goblins.
func captures(listings []store.Listing, l store.Listing) bool {
	if l.Owner == "" {
		return false
	}
	return slices.ContainsFunc(members(listings, l.Name), func(member store.Listing) bool {
		return member.ID != l.ID && (member.Owner == "" || names.Same(l.Name, "party"))
	})
}

// findGroup returns the creature that typed names exactly, or else its group, or else the creature that it
// abbreviates. With standing, a group leaves out those who take no more turns. A character cannot take a
// group's name from others, who name that character in quotes.
func (c *call) findGroup(typed string, standing bool) ([]*rules.Creature, error) {
	listings := c.listed(anyone)
	group := members(listings, typed)
	exact := slices.IndexFunc(listings, func(l store.Listing) bool { return names.Same(l.Name, typed) })
	if exact >= 0 && listings[exact].Owner != c.User && captures(listings, listings[exact]) {
		namesake := listings[exact]
		c.captured, exact = append(c.captured, namesake.Name), -1
		group = slices.DeleteFunc(group, func(l store.Listing) bool {
			return l.ID == namesake.ID && !names.Same(typed, "party")
		})
	}
	if len(group) > 0 && exact < 0 {
		found := slices.DeleteFunc(c.tx.Creatures(group), func(member *rules.Creature) bool {
			return standing && member.Out()
		})
		if len(found) == 0 {
			return nil, refusal.Newf("All of %s are out of the fight. "+
				"To mean one of them anyway, give its own name.", typed)
		}
		return found, nil
	}
	if exact < 0 {
		typed = strings.Trim(typed, `"“”`)
	}
	creature, err := c.find(typed)
	if err != nil {
		return nil, err
	}
	return []*rules.Creature{creature}, nil
}

// subjects is subject for an option that takes several.
func (c *call) subjects(option string, keep filter) ([]*rules.Creature, error) {
	if c.has(option) {
		return c.findList(c.text(option))
	}
	creature, err := c.subject(option, keep)
	return []*rules.Creature{creature}, err
}

// targets is subjects for what is done to those who are still in the fight.
func (c *call) targets(option string) ([]*rules.Creature, error) {
	if c.has(option) {
		return c.findTargets(c.text(option))
	}
	return c.subjects(option, anyone)
}

// findList returns all that a list names, and findTargets leaves the defeated and the dead out of its groups.
func (c *call) findList(typed string) ([]*rules.Creature, error)    { return c.readList(typed, false) }
func (c *call) findTargets(typed string) ([]*rules.Creature, error) { return c.readList(typed, true) }

// readList reads names and groups parted by commas, semicolons or "and". Since a name may hold those,
// the longest run of pieces that is exactly a name or a group is taken first. A text that opens with
// no such piece, and that as a whole begins one name, is that name.
func (c *call) readList(typed string, standing bool) ([]*rules.Creature, error) {
	if pieces := listPieces(typed); len(pieces) == 1 && pieces[0] == typed {
		return c.findGroup(typed, standing)
	}
	all, known := listedNames(c.listed(anyone)), map[string]string{}
	for _, name := range all {
		group, _ := names.Group(name)
		known[listKey(listPieces(group))], known[listKey(listPieces(name))] = group, name
	}
	pieces := listPieces(typed)
	if i, ok := names.Find(typed, all); ok && len(pieces) > 1 && known[listKey(pieces[:1])] == "" {
		return c.findGroup(all[i], standing)
	}
	var found []*rules.Creature
	for len(pieces) > 0 {
		n := min(len(pieces), names.MaxLength/2)
		for n > 1 && known[listKey(pieces[:n])] == "" {
			n--
		}
		group, err := c.findGroup(cmp.Or(known[listKey(pieces[:n])], pieces[0]), standing)
		if err != nil {
			return nil, err
		}
		for _, member := range group {
			if !slices.Contains(found, member) {
				found = append(found, member)
			}
		}
		pieces = pieces[n:]
	}
	if len(found) == 0 {
		return nil, refusal.Newf("That names nobody. List creatures with commas between them, like `Mira, Goblin`.")
	}
	return found, nil
}

var listSeparator = regexp.MustCompile(`(?i)[,;]|\sand\s`)

func listPieces(text string) []string {
	pieces := names.Of(listSeparator.Split(text, -1), strings.TrimSpace)
	return slices.DeleteFunc(pieces, func(piece string) bool { return piece == "" })
}

func listKey(pieces []string) string { return names.Fold(strings.Join(pieces, ",")) }

// suggestList completes the last name of a list.
func suggestList(listings []store.Listing, typed string) []Choice {
	all, cut := groupNames(listings), strings.LastIndexAny(typed, ",;")+1
	for _, l := range listings {
		name := l.Name
		if captures(listings, l) {
			name = `"` + name + `"`
		}
		all = append(all, name)
	}
	done := strings.TrimSpace(typed[:cut])
	begins := func(name string) bool { return strings.HasPrefix(names.Fold(name), names.Fold(typed)) }
	if done == "" || slices.ContainsFunc(all, begins) { // a name may hold a comma
		return suggestFrom(typed, all)
	}
	all = slices.DeleteFunc(all, func(name string) bool { return slices.Contains(listPieces(done), name) })
	suggested := names.Suggest(typed[cut:], all, view.MaxChoices)
	return choicesOf(names.Of(suggested, func(name string) string { return done + " " + name }))
}

// ownGroup is own for a who option that takes several.
func (c *call) ownGroup() ([]*rules.Creature, error) {
	group, err := c.subjects("who", anyone)
	for _, creature := range group {
		if err == nil {
			err = c.needControl(creature)
		}
	}
	return group, err
}
