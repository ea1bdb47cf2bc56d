package book_test

import "testing"

func TestClausesThatAskWhoTheTargetIs(t *testing.T) {
	playScenes(t, "testdata/clauses.txt", "/rules set ruleset:plain")
}

func TestClausesThatAskWhoTheTargetIsIn2024(t *testing.T) {
	playScenes(t, "testdata/clauses_2024.txt", "/rules set edition:2024", "/rules set ruleset:plain")
}
