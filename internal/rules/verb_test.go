package rules

import (
	"encoding/json"
	"path/filepath"
	"reflect"
	"testing"
)

func TestEveryVerbIsListed(t *testing.T) {
	files, _ := filepath.Glob("verb_*.go")
	if written := len(files) - 1; written != len(verbs) {
		t.Errorf("there are %d files of verbs, and verb.go lists %d: add the new one there", written, len(verbs))
	}
}

func TestAStepIsStoredAsOneMapping(t *testing.T) {
	for text, want := range map[string]Verb{
		`{"damage":"1d6","who":"self"}`:                          &DamageVerb{},
		`{"save":"dex","damage":"1d6","fail":[{"kill":true}]}`:   &SaveVerb{},
		`{"attack":"melee","damage":"1d6"}`:                      &AttackVerb{},
		`{"reroll":"new","halve":true}`:                          &ChangeVerb{},
		`{"condition":"prone","lasts":"1 round","size":"large"}`: &EffectVerb{},
		`{"remind":"Look out."}`:                                 nil,
	} {
		var step Step
		if err := json.Unmarshal([]byte(text), &step); err != nil {
			t.Fatal(err)
		}
		stored, err := json.Marshal(step)
		if reflect.TypeOf(step.Verb) != reflect.TypeOf(want) || string(stored) != text || err != nil {
			t.Errorf("%s is read as %T and stored as %s (%v)", text, step.Verb, stored, err)
		}
	}
}

func TestAStoredKeyThatDoesNothingIsPassedOver(t *testing.T) {
	var step Step
	err := json.Unmarshal([]byte(`{"heal":"2","mode":"advantage"}`), &step)
	if stored, _ := json.Marshal(step); err != nil || string(stored) != `{"heal":"2"}` {
		t.Errorf("it is stored as %s (%v)", stored, err)
	}
}
