package campaign

import "slices"

// takeMobileOutOfSpeed takes off a sheet the 10 ft that the feat now adds by itself. A speed that a creature of its
// kind could have without the feat stays.
func takeMobileOutOfSpeed(creature object) {
	const mobileFeet = 10
	features, slowest := member[[]string](creature, "features"), 30
	if member[string](creature, "size") == "small" || slices.Contains(features, "Dwarf") {
		slowest = 25
	}
	if speed := member[int](creature, "speed") - mobileFeet; speed >= slowest && slices.Contains(features, "Mobile") {
		creature.set("speed", speed)
	}
	creature.edit("vitals", func(state object) {
		state.edit("true_form", func(form object) { form.edit("sheet", takeMobileOutOfSpeed) })
	})
}
