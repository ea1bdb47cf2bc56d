package statblock

import (
	"slices"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

var unseenUntilItUses = pattern(`\b[Ii]nvisible (?:condition )?until [^.]*` +
	`\buses (?:its )?([A-Z][a-z]+(?: [A-Z][a-z]+)*)`)

// readReveals has an action end the monster's invisibility, where that lasts "until it attacks or uses Scare".
func (m *Monster) readReveals(paragraphs []*paragraph) {
	appear := []rules.Step{{Verb: &rules.EndVerb{End: []string{"invisible"}}, Who: rules.OnSelf}}
	for _, p := range paragraphs {
		action := unseenUntilItUses.FindStringSubmatch(p.words)
		if action == nil {
			continue
		}
		if a := m.Saved(action[1]); a != nil && a.Save != nil {
			a.Riders, a.Passed = slices.Concat(a.Riders, appear), slices.Concat(a.Passed, appear)
		}
		for _, f := range m.Traits {
			if names.Same(f.Name, action[1]) && f.Do != nil {
				f.Do = slices.Concat(f.Do, appear)
			}
		}
	}
}
