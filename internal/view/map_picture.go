package view

import (
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/view/battlemap"
)

// WithMap has a reply show a board, as whoever will read the reply may see it.
func (v View) WithMap(r Reply, b *combat.Board, painting campaign.PictureID, f battlemap.Framing) Reply {
	v.private = r.Private
	r.Map = battlemap.Of(b, painting, v.audience(), f)
	return r
}

// WithPicture attaches the picture of a message's Map. The message itself is left as it was.
func WithPicture(r Reply, p battlemap.Picture) Reply {
	r.Embed, r.Files = new(*r.Embed), slices.Clip(r.Files)
	r.illustrate("map."+p.Extension, mapAlt(r.Map), p.Data)
	return r
}

// WithoutPicture takes off the picture of a message's Map, if it has one, and says in words where everyone stands.
func WithoutPicture(r Reply) Reply {
	if r.Map == nil {
		return r
	}
	if r.Embed.Image != nil {
		r.Embed = new(*r.Embed)
		r.Embed.Image, r.Files = nil, r.Files[:len(r.Files)-1]
	}
	if places := whereEveryoneStands(r.Map); places != "" {
		r.Content = strings.Join(nonEmpty(r.Content, "-# 🗺️ "+names.Clip(esc(places), 1200)), "\n")
	}
	return r
}

// WithAttachAdvice is WithoutPicture for a tracker in a channel where the bot may not attach files.
func WithAttachAdvice(r Reply) Reply {
	r = WithoutPicture(r)
	if r.Map != nil {
		const advice = "-# `/map show` has the picture. To have it here, give my role **Attach Files**."
		r.Content = strings.Join(nonEmpty(r.Content, advice), "\n")
	}
	return r
}

func mapAlt(s *battlemap.Scene) string {
	first, last := s.Corners()
	sentences := nonEmpty(fmt.Sprintf("The map from %s to %s.", first, last), whereEveryoneStands(s))
	for _, zone := range s.Zones {
		where := "around " + zone.Squares[len(zone.Squares)/2].String()
		if zone.Core.Size > 0 {
			where = "at " + positionWords(zone.Core.Position)
		}
		sentences = append(sentences, zone.Name+" is "+where+".")
	}
	return strings.Join(sentences, " ")
}

// whereEveryoneStands leaves out the dead.
func whereEveryoneStands(s *battlemap.Scene) string {
	var places []string
	for _, t := range s.Tokens {
		place := shortName(t.Name, 24) + " at " + positionWords(t.Position)
		switch {
		case t.Dead:
			continue
		case t.Down:
			place += ", down"
		case t.Prone:
			place += ", prone"
		}
		if t.Unseen {
			place += ", unseen"
		}
		places = append(places, place)
	}
	if places == nil {
		return ""
	}
	return strings.Join(places, "; ") + "."
}
