package book_test

import (
	"testing"

	"gambeson/internal/testkit/scene"
)

func TestSightIsEnoughForInspirationOnlyIn2024(t *testing.T) {
	const inspire = "/use ability:Bardic Inspiration who:Lia targets:Dummy"
	deaf := func(edition string) *scene.Table {
		return scene.New(t, "/rules set edition:"+edition, "/monster add name:Dummy ac:10 hp:500",
			"/character create name:Lia class:bard 5 cha:16 hp:30", "/condition add who:Dummy name:deafened")
	}
	deaf("2014").Refuses(inspire, "deafened")
	deaf("2024").Says(inspire, "Bardic Inspiration")
}
