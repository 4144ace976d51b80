package adjudicate_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"dday/adjudicate"
	"dday/examples"
	"dday/orders/yamlfile"
)

const smallState = `format: 1
game: overlord
seed: any text
turn: 3
phase: 1
options: [supply]
invaded: {west: 1}
map:
  land: {C: 3-12, D: 3-12 15, E: 3-12, F: 3-12}
  terrain: {city: [C5], mountain: [D7], closed: [D9]}
  towns: {Caen: C5}
  areas: {west: {beaches: [C3, C4]}}
  home: [D12]
held: [C3]
units:
  - {id: US1, side: allied, kind: infantry, factors: 4-4-4, at: C4}
  - {id: US2, side: allied, kind: armour, factors: 5-5-4, at: C4}
  - {id: GE1, side: german, kind: infantry, factors: 3-4-3, at: D6}
`

func TestImpossibleStatesAreRefused(t *testing.T) {
	unit := func(fields string) string { return "  - {" + fields + "}\n" }
	for _, c := range []struct{ old, now, want string }{
		{"format: 1", "format: 2\nnovelty: 1", "state.yaml:1: this file is in format 2"},
		{"format: 1\n", "", `"format"`},
		{"seed:", "sead:", `state.yaml:3: unknown key "sead"`},
		{"phase: 1", "phase: 5", "state.yaml:5:"},
		{"turn: 3\nphase: 1", "turn: 0\nphase: 3", "state.yaml:5: turn 0 has two phases"},
		{"[supply]", "[suply]", `did you mean "supply"`},
		{"{west: 1}", "{east: 1}", `state.yaml:7: the map has no area "east"`},
		{"{west: 1}", "{west: 4}", "state.yaml:7: west cannot have been invaded in turn 4"},
		{"at: D6", "at: B6", "state.yaml:18: GE1 is at B6, which is a sea hex (G2)"},
		{"at: D6", "at: D9", "state.yaml:18: GE1 is at D9, which is a closed hex (G2)"},
		{"at: D6", "at: C4", "state.yaml:18: GE1 and its enemy US1 are both in C4"},
		{"at: D6", "at: britain", "state.yaml:18: GE1 is German"},
		{"at: D6", "at: D6, arrives: 5", "state.yaml:18: GE1 has a turn of arrival"},
		{"3-4-3", "3-0-3", "state.yaml:18: defence is at least 1 (G3)"},
		{"3-4-3", "100-4-3", "state.yaml:18: no factor is over 99 (G3)"},
		{"3-4-3", "3-4", "state.yaml:18: the factors"},
		{"id: GE1", "id: us1", "state.yaml:18: the id us1 is already used on line 16"},
		{"id: GE1", "id: SS1", "state.yaml:18: the id SS1 reads as a hex"},
		{"id: GE1", "id: caen", "reads as a hex or a town"},
		{"id: GE1", "id: Move", "reads as a word of an order sheet"},
		{"id: GE1", "id: G<b>1", "letters and digits"},
		{"german, kind: infantry", "german, kind: hq", "its attack is 0 (G3)"},
		{"german, kind: infantry", "german, kind: blank", "need the option"},
		{"", unit("id: US3, side: allied, kind: hq, factors: 0-1-4, at: C4"), "state.yaml:19: US3 overstacks C4"},
		{"", "plans: [{side: allied, order: GE1 march C5}]", "state.yaml:19: GE1 is no allied unit"},
		{"", "plans: [{side: allied, order: US1 move C5}]", "state.yaml:19: a plan needs a phase"},
		{"", "plans: [{side: allied, phase: 2, order: US1 fly C5}]", "state.yaml:19: this should be an order"},
		{"", "tables: {combat: {2-1: [DE, DE]}}", "state.yaml:19: there should be six results"},
		{"", "tables: {combat: {two: [DE, DE, DE, DE, DE, DE]}}", "should be odds"},
		{"", "tables: {capacity: {D6: 3}}", "D6 is neither a beach nor a port"},
		{"", "tables: {victory: {hexes: [C5], units: 3}}", "3 Allied units cannot fit"},
		{"format: 1", "format: 1\nedition: 3", "state.yaml:2: this game is played by edition 3"},
		{"", "tables: {victory: {points: {Caen: 1}}}", `"levels"`},
		{"", "tables: {victory: {points: {Caen: 1, C5: 2}}}", "C5 (Caen) is listed twice"},
		{"", "tables: {victory: {points: {D9: 1}}}", "D9 is a closed hex"},
		{"", "tables: {victory: {points: {Caen: 1}, turns: 2}}", `"turns" has no meaning in a game for points`},
		{"", "tables: {victory: {hexes: [C5], units: 1, sudden: 9}}", `"sudden" needs "points"`},
		{"", "tables: {victory: {points: {C5: 1}, levels: {marginal: 5, clear: 4, decisive: 9}}}", "from 5 to"},
		{"", "tables: {ports: {exempt: [Caen]}}", "C5 (Caen) is not a port"},
		{"", "sieges: {C5: {side: german, turns: 1}}", "is not a fortress"},
		{"", "calendar: {start: 6 June, days: 3}", "should be a date"},
		{"", "calendar: {start: 1944-06-06}", "the length of a turn"},
		{"", "pace: weekly", "state.yaml:19:"},
		{"at: D6", "at: D6, within: 2", "GE1 is not in a German set-up"},
	} {
		text := smallState + c.now
		if c.old != "" {
			text = strings.Replace(smallState, c.old, c.now, 1)
		}
		_, err := adjudicate.ReadState(parse(t, []byte(text)), "")
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q: got %v, want %q", c.now, err, c.want)
		}
	}
}

func TestTooManyUnitsAreRefusedInOneLine(t *testing.T) {
	_, err := adjudicate.ReadState(parse(t, []byte(smallState+strings.Repeat("  - x\n", 20_000))), "")
	if want := "state.yaml:16: there are 20003 units, and the limit is 20000"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAFigurePastItsLimitIsTheOnlyMistake(t *testing.T) {
	_, err := adjudicate.ReadState(parse(t, []byte(smallState+"tables: {stacking: {allied: 21}}")), "")
	want := `state.yaml:19: "allied" must be a whole number from 1 to 20, not "21"`
	if err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAStateAsPeopleTypeIt(t *testing.T) {
	want := readState(t, []byte(smallState)).Bytes()
	for _, c := range [][2]string{
		{"side: allied", "Side: Allies"}, {"kind: armour", "kind: Armor"}, {"at: C4", "at: c-4"},
		{"4-4-4", "4 - 4 - 4"}, {"4-4-4", "4–4–4"}, {"\n", "\r\n"},
		{"[supply]", "Supply"}, {"held: [C3]", "held: [C4, C3]"},
	} {
		if got := readState(t, []byte(strings.ReplaceAll(smallState, c[0], c[1]))).Bytes(); !bytes.Equal(got, want) {
			t.Errorf("with %q:\n%s", c[1], got)
		}
	}
}

func TestAStateWithoutASeedKeepsTheSpare(t *testing.T) {
	s := readState(t, []byte(strings.Replace(smallState, "seed: any text\n", "", 1)))
	again, err := adjudicate.ReadState(parse(t, s.Bytes()), "another")
	if err != nil || again.Seed != "spare" {
		t.Errorf("got %+v, %v; want the seed \"spare\"", again, err)
	}
}

func startNormandy(t failer, seed string, options ...string) (*adjudicate.State, error) {
	text, err := examples.Files.ReadFile("scenarios/normandy.yaml")
	if err != nil {
		t.Fatalf("%v", err)
	}
	return adjudicate.Start(parse(t, text), "test", seed, options)
}

func TestBadOptionsAreRefused(t *testing.T) {
	for option, want := range map[string]string{
		"fog": `there is no option "fog"`, "blanks=lots": "needs a number",
		"blanks=3": `need the option "reconnaissance"`, "edition=3": "a number from 1 to 2",
	} {
		if _, err := startNormandy(t, "s", option); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", option, err, want)
		}
	}
}

// H1: units left unplaced keep to the limits, and no two secrets need give the same set-up.
func TestTheStandardSetUpVariesWithTheSecret(t *testing.T) {
	setUps := map[string]bool{}
	for seed := range 20 {
		s, err := startNormandy(t, fmt.Sprint(seed), "reconnaissance", "blanks=3")
		if err != nil {
			t.Fatal(err)
		}
		next, _ := resolve(t, s, [2][]string{}, nil)
		at := places(next)
		setUps[fmt.Sprint(at)] = true
		// The same places, given as orders, must all be legal.
		var lines []string
		for _, u := range s.View(adjudicate.German).Units {
			if u.Arrives == 0 {
				lines = append(lines, u.ID+" place "+at[u.ID])
			}
		}
		_, account := resolve(t, s, [2][]string{adjudicate.German: lines}, nil)
		if len(account.Sheets[adjudicate.German].Problems) > 0 {
			t.Errorf("seed %d: %+v", seed, account.Sheets[adjudicate.German].Problems)
		}
	}
	if len(setUps) < 20 {
		t.Errorf("20 secrets gave %d set-ups", len(setUps))
	}
}

const smallScenario = `format: 1
scenario: small
edition: 2
options: [tournament, zones]
calendar: {start: 1944-09-17, hours: 12}
start: {turn: 2, held: [C3]}
map: {land: {C: 3-6}, terrain: {fortress: [C5]}, ports: [C4]}
tables:
  sources: [C3]
  ports: {delay: 1}
  siege: 1
  victory: {points: {C5: 1}, levels: {marginal: 9, clear: 10, decisive: 11}, last-turn: 3}
units:
  - {id: US1, side: allied, kind: infantry, factors: 4-4-4, at: C4}
  - {id: GE1, side: german, kind: infantry, factors: 3-4-3, at: C5, garrison: 1}
`

// FuzzReadState checks that whatever opens can be saved, opened again and played on.
func FuzzReadState(f *testing.F) {
	f.Add([]byte(smallState))
	f.Add([]byte(smallState +
		"plans: [{side: allied, order: US1 march F9}, {side: german, phase: 2, order: hold all}]\n" +
		"tables: {phases: {6: [1]}, stacking: {allied: 3}, areas: {west: [{total: 1}]}, " +
		"victory: {hexes: [C5], units: 1}}\n"))
	f.Add([]byte(smallScenario))
	for seed := range 3 {
		c := newChance(seed)
		s := readState(f, stateFile(c.position()))
		s, _ = resolve(f, s, c.bothLines(s), nil)
		f.Add(s.Bytes())
		f.Add(s.View(adjudicate.German).Bytes())
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		open := func() *yamlfile.File {
			file, _ := yamlfile.Parse("fuzz.yaml", text)
			return file
		}
		if open() == nil {
			return
		}
		if v, err := adjudicate.ReadView(open()); err == nil {
			readView(t, v.Bytes())
		}
		s, err := adjudicate.Start(open(), "fuzz", "fuzz", nil)
		if err != nil {
			if s, err = adjudicate.ReadState(open(), "spare"); err != nil {
				return
			}
		}
		playOn(t, s)
	})
}

// playOn plays some phases, saving and opening the state and the views before each.
func playOn(t *testing.T, s *adjudicate.State) {
	for range 5 {
		if again := readState(t, s.Bytes()); !bytes.Equal(again.Bytes(), s.Bytes()) {
			t.Fatalf("saved:\n%s\nand then:\n%s", s.Bytes(), again.Bytes())
		}
		for _, side := range sides {
			readView(t, s.View(side).Bytes())
		}
		var err error
		if s, _, err = adjudicate.Resolve(s, noSheets, cupFor(s, nil)); err != nil {
			return
		}
	}
}
