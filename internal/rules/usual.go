package rules

// Guard returns what its first effect adds to every layer, as Shield's does, or 0.
func (k *Known) Guard() (guard int) {
	step := k.FirstEffect()
	if step == nil {
		return 0
	}
	for i := range step.Modifiers {
		if m := &step.Modifiers[i]; m.To&ToAC != 0 {
			guard += m.Add.Number(&Values{Scale: k.Scale})
		}
	}
	return guard
}
