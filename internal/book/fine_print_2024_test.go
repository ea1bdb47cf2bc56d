package book_test

import "testing"

func TestTheFinePrintOf2024(t *testing.T) {
	playScenes(t, "testdata/fine_print_2024.txt", "/rules set edition:2024", "/rules set ruleset:plain")
}
