package main

import (
	"bytes"
	"fmt"
	"image/png"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"gambeson/internal/testkit/standin"
)

var command = standin.Command

func as(user string, in standin.Interaction) standin.Interaction {
	in.User = user
	return in
}

func TestMainJob(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	bot := h.start()
	h.says(as("8", command("character create", "name:Brienne", "level:5", "hp:44", "str:16", "dex:14", "con:14")),
		"Brienne joins")
	h.says(as("8", command("armour set", "armour:hauberk", "shield:wood")), "Armour **19**")
	e := h.says(command("monster add", "name:Ogre", "ac:11", "hp:59", "dex:8", "cr:2"), "on the table")
	if !e.Reply.Private() {
		t.Error("a monster's sheet was public")
	}
	attack := h.says(command("attack", "attacker:Ogre", "target:brie", "to-hit:6", "roll:7", "damage:12+4 bludgeoning"),
		"caught, −9 DR")
	h.says(attack.Press("Working"), "16 − 7 shield − 9 armour DR")
	if attack.Reply.Private() {
		t.Error("the attack was private")
	}
	h.Redeliver(attack)
	h.says(as("8", command("stagger show")), "20/28")
	bot.stop()
	if !strings.Contains(bot.String(),
		"authorize?client_id=42&scope=bot+applications.commands&permissions=274877959168\n") {
		t.Errorf("no invite link in:\n%s", bot)
	}

	bot = h.start()
	h.Redeliver(attack)
	h.says(as("8", command("stagger show")), "20/28")
	h.says(as("8", command("character show")), "Steel hauberk, wood shield")
	h.says(as("8", attack.Press("Undo")), "someone else's")
	h.says(attack.Press("Undo"), "Undid")
	h.says(as("8", command("stagger show")), "28/28")
	h.says(attack.Press("Attack again"), "Ogre → Brienne")
	bot.stop()
	h.With(func(s *standin.State) {
		if s.Overwrites != 2 || s.Identifies != 2 {
			t.Errorf("two starts took %d overwrites and %d identifies", s.Overwrites, s.Identifies)
		}
	})
}

const homebrew = "Bog Lurker\nLarge plant, unaligned\nArmor Class 13 (natural armor)\n" +
	"Hit Points 30 (4d10 + 8)\nSpeed 20 ft.\n" +
	"Actions\nSlam. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 9 (2d6 + 2) bludgeoning damage."

func TestEveryKindOfInteraction(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.start()
	h.says(standin.Interaction{Direct: true, Command: []string{"help"}}, "not in direct messages")
	h.says(command("retired"), "no command called /retired")
	h.says(standin.Interaction{Component: "from:another:life"}, "out of date")
	h.Frame(`{"op":0,"s":99,"t":"INTERACTION_CREATE","d":[]}`)

	form := h.Do(command("monster import"))
	h.says(standin.Interaction{Component: form.Reply.CustomID, Written: homebrew}, "Imported Bog Lurker")
	e := h.says(command("monster import", "file:"+homebrew), "Updated 1 monster")
	if !e.Deferred || !e.Reply.Private() {
		t.Error("an attachment's import was not deferred in private")
	}
	h.says(command("monster import", "file:"+strings.Repeat(" ", 10<<20+1)), "10 MiB")
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("the bot downloaded from another host")
	}))
	defer elsewhere.Close()
	h.says(command("monster import", "file:"+elsewhere.URL), "do not download from")

	offered := h.Do(standin.Interaction{Command: []string{"monster spawn", "name:bog"}, Typing: true}).Reply.Choices
	if !slices.Equal(offered, []standin.Choice{{Name: "Bog Lurker", Value: "Bog Lurker"}}) {
		t.Errorf("offered %v", offered)
	}
	offered = h.Do(standin.Interaction{
		Guild: "2", Command: []string{"monster spawn", "name:bog lu"}, Typing: true,
	}).Reply.Choices
	if len(offered) > 0 {
		t.Errorf("another server was offered %v", offered)
	}
	h.Do(standin.Interaction{Command: []string{"attack", "times:e"}, Typing: true})

	h.Do(command("monster spawn", "name:bog"))
	h.says(as("8", command("character create", "name:@everyone <@7>", "weapon:mace")), `\@everyone \<\@7\>`)
	picture := h.Do(as("8", command("armour show")))
	_, err := png.Decode(bytes.NewReader(picture.Files["defence.png"]))
	if err != nil || picture.Reply.Attachments[0].Description == "" {
		t.Errorf("the picture or its alt text is wanting: %v", err)
	}

	start := h.Do(command("encounter start"))
	h.Do(as("8", start.Press("Join")))
	h.Do(command("encounter join", "who:bog", "initiative:-20"))
	turn := h.says(start.Press("Begin"), "<@8>, your turn")
	if pinged := h.Look(turn.Posted).Pinged; !slices.Equal(pinged, []string{"8"}) {
		t.Errorf("the turn pinged %v", pinged)
	}
	h.Do(command("encounter next"))
	removal := h.says(command("monster remove"), "Removed Bog Lurker")
	if next := h.followUp(removal); next.Private() || !slices.Equal(next.Pinged, []string{"8"}) {
		t.Errorf("the next turn's announcement pinged %v: %s", next.Pinged, next.Text())
	}
}

func TestFiftyAttacksAtOnceAllLand(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.start()
	h.Do(command("monster add", "name:Dummy", "ac:10", "hp:1000"))
	var attacks []*standin.Exchange
	for range 50 {
		attacks = append(attacks, h.Send(command("attack", "target:Dummy", "to-hit:9", "roll:10", "damage:3")))
		h.Redeliver(attacks[len(attacks)-1])
	}
	for _, e := range attacks {
		h.Wait(e)
	}
	h.says(command("monster show", "who:Dummy"), "850/1000")
}

func TestAFloodIsRefusedAndSparesOthers(t *testing.T) {
	h := newHost(t)
	h.start()
	var flood []*standin.Exchange
	for range 600 {
		flood = append(flood, h.Send(as("8", command("rules show"))))
	}
	h.says(as("9", command("rules show")), "House rules")
	refused := slices.DeleteFunc(flood, func(e *standin.Exchange) bool {
		return !strings.Contains(h.Wait(e).Reply.Text(), "too many commands")
	})
	if len(refused) == 0 || len(refused) > 500 {
		t.Errorf("%d of 600 were refused, and the first 100 never may be", len(refused))
	}
}

func TestTroubledReplies(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.start()
	var attempts atomic.Int32
	var hung atomic.Bool
	release := make(chan struct{})
	h.With(func(s *standin.State) {
		s.Intercept = func(w http.ResponseWriter, r *http.Request, e *standin.Exchange) bool {
			switch {
			case e.Guild == "slow" && !hung.Swap(true):
				<-r.Context().Done()
				return true
			case e.User == "lost":
				http.Error(w, `{"message":"Unknown interaction","code":10062}`, http.StatusNotFound)
				release <- struct{}{}
				return true
			case e.Guild == "flaky" && attempts.Add(1) <= 3:
				status := []int{
					0, http.StatusTooManyRequests, http.StatusBadGateway, http.StatusInternalServerError,
				}[attempts.Load()]
				http.Error(w, fmt.Sprintf(`{"message":"%d","retry_after":0.05}`, status), status)
				return true
			}
			return false
		}
	})
	h.Do(command("monster add", "name:Dummy", "ac:10", "hp:100"))
	h.Send(as("lost", command("attack", "target:Dummy", "to-hit:9", "roll:10", "damage:7")))
	<-release
	h.says(command("log show"), "Hit for 7 damage")

	// The first attempt hangs for good, so only a second one within the three seconds can answer.
	slow := h.Send(standin.Interaction{Guild: "slow", Command: []string{"rules show"}})
	h.says(standin.Interaction{Guild: "flaky", Command: []string{"roll", "dice:7d1"}}, "7")
	h.Wait(slow)
}

func TestCommandsMoveWithTheirScope(t *testing.T) {
	t.Parallel()
	h := newHost(t, "DISCORD_GUILD_ID=1")
	h.start().stop()
	h.env = append(h.env, "DISCORD_GUILD_ID=")
	h.start().stop()
	h.With(func(s *standin.State) {
		if len(s.Commands["1"]) != 0 || len(s.Commands[""]) == 0 {
			t.Errorf("%d commands in the server and %d global ones", len(s.Commands["1"]), len(s.Commands[""]))
		}
	})
}
