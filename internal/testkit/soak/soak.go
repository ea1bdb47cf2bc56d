// Package soak says whether the slow tests are to run, which GAMBESON_SOAK asks for.
package soak

import (
	"os"
	"testing"
)

// On reports whether they are. Call it within a test: go test keys its cache only on the variables that are read
// there, and would otherwise pass off an everyday result as a soak's.
func On() bool { return os.Getenv("GAMBESON_SOAK") != "" }

// Only skips a test unless they are.
func Only(t *testing.T) {
	t.Helper()
	if !On() {
		t.Skip("GAMBESON_SOAK is not set")
	}
}
