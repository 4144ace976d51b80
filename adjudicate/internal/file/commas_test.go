package file

import (
	"fmt"
	"strings"
	"testing"

	"dday/orders/yamlfile"
)

func parsed(t *testing.T, text string) *yamlfile.File {
	t.Helper()
	f, err := yamlfile.Parse("test.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestStrayCommasInTheTables(t *testing.T) {
	const (
		scenario = "format: 1\nscenario: test\nmap: normandy\nunits: []\ntables:\n  "
		levels   = ", levels: {marginal: 1, clear: 2, decisive: 3}}"
	)
	for table, key := range map[string]string{
		"phases: {2: 2, 3}":                            "3",
		"beaches: {Omaha, Utah: 1}":                    "Omaha",
		"capacity: {Utah, Cherbourg: 4}":               "Utah",
		"stacking: {allied, german: 2}":                "allied",
		"areas: {cotentin, seine-bay: [{total: 2}]}":   "cotentin",
		"areas: {cotentin: [{armour, infantry: 2}]}":   "armour",
		"victory: {points: {Caen, Bayeux: 3}" + levels: "Caen",
		`{"victory": null, "siege": 2}`:                "",
		"sources: {K: 20, 21}":                         "",
		"siege:\n  phases: {1: [], 2: [2, 3]}":         "",
	} {
		want := "<nil>"
		if key != "" {
			want = fmt.Sprintf("test.yaml:6: %q has no value: inside { } a comma starts a new key", key)
		}
		if _, err := Start(parsed(t, scenario+table), "test", "seed", nil); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", table, err, want)
		}
	}
}

func TestAStateWithStrayCommasPlaysAsBefore(t *testing.T) { // E1
	p, _, err := ReadState(parsed(t, `{format: 1, game: old, turn: 1, phase: 1, units: [], tables: {phases: {2: 2, 3}},
  map: {land: {C: 3-9, D: 3-9}, rivers: {Vire: C5/C6, C5/D6}}}`), "seed")
	if err != nil {
		t.Fatal(err)
	}
	if state := string(WriteState(p, nil)); !strings.Contains(state, "rivers: C5/C6\n") {
		t.Error(state)
	}
}
