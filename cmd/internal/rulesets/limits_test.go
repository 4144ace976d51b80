package rulesets

import (
	"strings"
	"testing"

	"dday/adjudicate"
)

// Whatever a reader takes must pass the counting of a large file, and no more.
func TestALargeFileIsHeldToItsReadersLimits(t *testing.T) {
	const state = `format: 1
game: g
seed: s
turn: TURN
phase: 1
map:
  land: {C: 3-12 990-END}
  towns: {TOWN: {at: C5, also: [ALSO]}}
  areas: {AREA: {title: TITLE, beaches: [C3]}}
  labels: {sea: {LABEL: B3}}
tables:
  stacking: {allied: STACK}
  beach-limit: BEACH
  beaches: {C3: ONE}
  victory: {hexes: [C5], units: 1, last-turn: LAST}
units:
  - {id: US1, side: allied, kind: infantry, factors: 4-4-4, at: C4}
`
	name := func(letter string) [2]string {
		return [2]string{strings.Repeat(letter, 60), strings.Repeat(letter, 61)}
	}
	bounds := map[string][2]string{
		"TURN": {"10000", "10001"}, "LAST": {"9999", "10000"}, "END": {"999", "1000"},
		"STACK": {"20", "21"}, "BEACH": {"20", "21"}, "ONE": {"20", "21"},
		"TOWN": name("é"), "ALSO": name("b"), "AREA": name("c"), "TITLE": name("d"), "LABEL": name("f"),
	}
	with := func(past, padding string) []byte {
		text := state
		for key, figures := range bounds {
			if key == past {
				figures[0] = figures[1]
			}
			text = strings.Replace(text, key, figures[0], 1)
		}
		return []byte(text + padding)
	}
	read := func(data []byte) error {
		file, err := limits.Parse("f", data)
		if err == nil {
			_, err = adjudicate.ReadState(file, "")
		}
		return err
	}
	large := strings.Repeat("\n", 60_000)
	if err := read(with("", large)); err != nil {
		t.Errorf("at every limit: %v", err)
	}
	for past := range bounds {
		if _, err := limits.Parse("f", with(past, large)); err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("%s in a large file: got %v", past, err)
		}
		if read(with(past, "")) == nil {
			t.Errorf("%s in a small file is taken", past)
		}
	}
}

func TestABattlesTextIsMeasuredInALargeFile(t *testing.T) {
	for _, key := range []string{"title", "briefing"} {
		for length, taken := range map[int]bool{2000: true, 2001: false} {
			text := "battles:\n  - turns: 1\n    " + key + ": " + strings.Repeat("é", length)
			if _, err := limits.Parse("f", []byte(text+strings.Repeat("\n", 60_000))); (err == nil) != taken {
				t.Errorf("a %s of %d characters: got %v", key, length, err)
			}
		}
	}
}
