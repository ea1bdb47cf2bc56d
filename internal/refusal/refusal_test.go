package refusal_test

import (
	"errors"
	"fmt"
	"testing"

	"gambeson/internal/refusal"
)

func TestACodeIsFoundThroughWrappingAndQuoting(t *testing.T) {
	prone := refusal.Prone.Newf("%s is prone.", "Orc")
	for _, c := range []struct {
		err  error
		want bool
	}{
		{prone, true},
		{fmt.Errorf("moving: %w", prone), true},
		{refusal.Newf("Line %d: %s", 3, prone), true},
		{refusal.Dead.Newf("Orc is dead."), false},
		{refusal.Newf("Orc is prone."), false},
		{errors.New("a fault"), false},
		{nil, false},
	} {
		if got := refusal.Has(c.err, refusal.Spent, refusal.Prone); got != c.want {
			t.Errorf("%v: got %t", c.err, got)
		}
	}
	if got := prone.Error(); got != "Orc is prone." {
		t.Errorf("the cause alone is %q", got)
	}
}
