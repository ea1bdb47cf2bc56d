package rules

// General is the rules that the engine plays itself, as one edition has them.
type General struct{}
