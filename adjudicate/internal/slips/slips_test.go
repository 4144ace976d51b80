package slips

import (
	"io/fs"
	"strings"
	"testing"

	"dday/adjudicate/internal/file"
	"dday/examples"
	"dday/orders/yamlfile"
)

// sound has no slip. Its river runs from the western edge to the eastern, between rows D and E.
const sound = `format: 1
scenario: sound
map:
  land: {B: 2-9, C: 3-10, D: 3-10, E: 4-11, F: 4-11, G: 5-12, H: 5-12}
  terrain: {city: [F7]}
  rivers: D3/E4 D4/E4 D4/E5 D5/E5 D5/E6 D6/E6 D6/E7 D7/E7 D7/E8 D8/E8 D8/E9 D9/E9 D9/E10 D10/E10 D10/E11
  areas: {north: {beaches: [B4, B5]}}
  home: [H12]
tables:
  victory: {hexes: [F7], units: 2, turns: 1, last-turn: 4}
units:
  - {id: US1, side: allied, kind: infantry, factors: 4-4-4, at: britain}
  - {id: US2, side: allied, kind: infantry, factors: 4-4-4, at: britain}
  - {id: US3, side: allied, kind: infantry, factors: 4-4-4, at: reserve, arrives: 2}
  - {id: GE1, side: german, kind: infantry, factors: 2-3-4, at: F7}
`

func slipsOf(t *testing.T, scenario string) []string {
	t.Helper()
	f, err := yamlfile.Parse("scenario", []byte(scenario))
	if err != nil {
		t.Fatal(err)
	}
	p, err := file.Start(f, "test", "seed", nil)
	if err != nil {
		t.Fatal(err)
	}
	return append(OfMap(p.Map), OfScenario(p)...)
}

func TestSlips(t *testing.T) {
	const (
		goal   = "hexes: [F7], units: 2, turns: 1"
		points = "points: {F7: 2}, levels: {marginal: 12, clear: 20, decisive: 30}"
	)
	island := []string{"H: 5-12", "H: 5-12, K: 9", "hexes: [F7]", "hexes: [K9]"}
	midWar := func(start string, more ...string) []string {
		return append(more, "tables:", "options: [supply]\nstart: {"+start+"}\ntables:", "at: britain", "at: E5")
	}
	for name, c := range map[string]struct{ changes, want []string }{
		"none": {},
		"a side missing": {
			[]string{" D6/E7", ""}, []string{"between D6/E6 and D7/E7, which is a free crossing; add D6/E7 "},
		},
		"two sides": {[]string{" D6/E7 D7/E7", ""}, []string{"add D6/E7 D7/E7 "}},
		"a river from nowhere to nowhere": {
			[]string{"D10/E11", "D10/E11 F7/G8 F8/G8"}, []string{"reaches no sea, edge or other river"},
		},
		"a tributary": {[]string{"D10/E11", "D10/E11 E6/E7 E7/F7"}, nil},
		"a row left out": {
			[]string{" G: 5-12,", ""}, []string{"H5, H6, H7, H8 and 4 more can't be reached by land"},
		},
		"walled in": {
			[]string{"city: [F7]", "closed: [H6, G5, G6]"}, []string{"H5 can't be reached"},
		},
		"a beach inland":   {[]string{"[B4, B5]", "[B4, E7]"}, []string{"E7, a beach of north, is far from the sea"}},
		"a beach one back": {[]string{"[B4, B5]", "[B4, C6]"}, []string{"C6, a beach of north, does not touch"}},
		"too few units": {
			[]string{"[F7], units: 2", "[F7, F8], units: 4"}, []string{"needs 4 units, and the Allies have 3"},
		},
		"tables that let too few land": {
			[]string{"tables:", "tables:\n  areas: {north: [{total: 1}, {armour: 0, infantry: 0, parachute: 0}]}"},
			[]string{`needs 2 units, and the tables of "areas" let only 1 be ashore`},
		},
		"tables that let enough land in time": {
			[]string{"tables:", "tables:\n  areas: {north: [{total: 1}, {total: 0}, {total: 0}, {total: 1}]}"}, nil,
		},
		"tables that let none land": {
			[]string{"tables:", "tables:\n  areas: {north: [{total: 0}]}"}, []string{"let none land"},
		},
		"later rows, and no invasion to lead to them": {
			[]string{"tables:", "tables:\n  areas: {north: [{total: 0}, {total: 2}]}"}, []string{"let none land"},
		},
		"an invasion only for kinds that the Allies lack": {
			[]string{"tables:", "tables:\n  areas: {north: [{infantry: 0}, {total: 2}]}"}, []string{"let none land"},
		},
		"no room on a beach":         {[]string{"tables:", "tables:\n  beach-limit: 0"}, []string{"let none land"}},
		"mid-war, and supplied":      {midWar("invaded: [north], held: [B4]"), nil},
		"no Allied source":           {midWar("invaded: [north]"), []string{"the Allies hold no source of supply"}},
		"a beach of no invaded area": {midWar("held: [B4]"), []string{"the Allies hold no source of supply"}},
		"a source behind the enemy": { // its zone covers B4
			midWar("invaded: [north], held: [B4]", "at: F7", "at: B5"),
			[]string{"2 of the 2 Allied units on the map start with no supply path"},
		},
		"Germans cut off": {
			midWar("invaded: [north], held: [B4]", "home: [H12]", "home: [E4]"), []string{"1 of the 1 German units"},
		},
		"cut off in a fortress": { // U3
			midWar("invaded: [north], held: [B4]", "home: [H12]", "home: [E4]", "city:", "fortress:"), nil,
		},
		"no German source": {
			[]string{"  home: [H12]\n", "options: [supply]\n"}, []string{"the Germans have no source of supply"},
		},
		"one turn to take a beach": {[]string{"[F7]", "[B4]", "last-turn: 4", "last-turn: 1", "s: 2}", "s: 1}"}, nil},
		"one turn to go inland": { // I3
			[]string{"hexes: [F7]", "hexes: [C5]", "last-turn: 4", "last-turn: 1", "s: 2}", "s: 1}"},
			[]string{"no Allied unit can reach by the end of turn 1", "can't be won"},
		},
		"no room": {
			[]string{"city: [F7]", "closed: [G9]", "[F7], units: 2", "[F7, G9], units: 3"},
			[]string{"G9, closed", "only 2 can stand in it"},
		},
		"too few turns": {[]string{"turns: 1", "turns: 5"}, []string{"held for 5 turns, and the game has 4"}},
		"too far": { // 7 steps from B5, and a turn has 4
			[]string{"[F7], units", "[H12], units", "turns: 1", "turns: 4"}, []string{"get there in time"},
		},
		"an island": {island, []string{"K9 can't be reached", "K9, which no Allied unit can reach", "can't be won"}},
		"an island for parachutists": {
			append([]string{"allied, kind: infantry", "allied, kind: parachute"}, island...), []string{"K9 can't be"},
		},
		"a latecomer": {[]string{"arrives: 2", "arrives: 5"}, []string{"US3 arrives in turn 5, after the last, 4"}},
		"no way in":   {[]string{"  areas: {north: {beaches: [B4, B5]}}\n", ""}, []string{"the Allies can't win"}},
		"no victory":  {[]string{"victory: {" + goal + ", last-turn: 4}", "siege: 2"}, []string{"never ends"}},
		"too few points": {[]string{goal, points}, []string{"the Allies can't win on points: with every hex and " +
			"every enemy unit their lead would be 9, and they need 12"}}, // 2 for turns 2 to 4 (I3), and GE1's 3
	} {
		got := slipsOf(t, strings.NewReplacer(c.changes...).Replace(sound))
		if len(got) != len(c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
			continue
		}
		for i, want := range c.want {
			if !strings.Contains(got[i], want) {
				t.Errorf("%s: got %q, want %q", name, got[i], want)
			}
		}
	}
}

func TestTheBuiltInScenariosHaveNoSlips(t *testing.T) {
	names, err := fs.Glob(examples.Files, "scenarios/*.yaml")
	if err != nil || len(names) < 6 {
		t.Fatal(names, err)
	}
	for _, name := range names {
		data, err := examples.Files.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		if slips := slipsOf(t, string(data)); slips != nil {
			t.Errorf("%s: %q", name, slips)
		}
	}
}
