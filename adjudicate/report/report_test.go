package report_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dday/adjudicate/report"
)

func TestOrdersThatDidNotWork(t *testing.T) {
	start(t, "turn: 3\nphase: 1\ninvaded: {west: 1}\n",
		"US1 allied infantry 4-4-4 D5", "US2 allied infantry 4-4-4 D6", "US3 allied infantry 4-4-4 D6",
		"US4 allied infantry 4-4-4 D11",
		"GE2 german static 1-2-2 J5").
		play("Dear moderator,; US1 move D6; US4 move D12; US2 retreat C5; phase 2; US1 move D7", "GE2 move J6", nil).
		tells(allied, "US1 move D6 stopped short of D6 because friends filled the hex (M4d)",
			"its plans lapsed because it was stopped and did not advance (M7)",
			"US4 move D12 moved from D11 to D12; halted for the turn because it entered the mountains (M3)",
			"US2 retreat C5 noted: it will retreat towards C5 (R3)",
			`Not read as orders * Line 4: "Dear moderator,"`,
			"There was no battle.", "No German unit moved.", "!void", "!GE2 move").
		tells(german, "1 of your orders was void.", "Void, and not carried out * Line 4: GE2", "(M1).",
			"US4 moved from D11 to D12", "!Dear", "!lapsed").
		tells(moderator, "1 German order was void.", "Allied orders", "German orders",
			"Both sheets for turn 3 phase 2 are due next.")
}

func TestWholeTurnWithPlansAndSilence(t *testing.T) {
	start(t, "turn: 3\nphase: 1\ninvaded: {west: 1}\n", "US1 allied infantry 4-4-4 I4", "US2 allied infantry 4-4-4 D5",
		"GE2 german static 1-2-2 C20").
		play("US1 march Vire; phase 3; US2 move D6", "GE2 march C18", nil).
		tells(allied, "Standing plans", "US1 march I10 (Vire) 5 hexes to go; next I6",
			"US2 move D6 planned for phase 3").
		tells(german, "GE2 march C18 waited: it may not move in this phase (M6)").
		play(silent, "", nil).play(silent, "", nil).play("", silent, nil).
		tells(allied, "overlord: Allied report on turn 3, phases 1 to 4",
			"!no sheet", "The turn's earlier sheet covers this phase, so units went by its plans.",
			"Phase 3 - Your orders", "US2 move D6 planned earlier; moved from D5 to D6",
			"US1 march I10 (Vire) 2 hexes to go; next I9", "Your sheet for turn 4 phase 1 is due next.",
			"In phase 1, units with movement 3 or more may move one hex (M1).").
		tells(german, "moved from C19 to C18; its march is done", "!Standing plans",
			"Your orders ended for GE2 (arrived, M6).", "GE2 needs orders.")
}

func TestATurnWithNoSheetAtAll(t *testing.T) {
	start(t, "turn: 3\nphase: 3\ninvaded: {west: 1}\n", "US1 allied infantry 4-4-4 I4", "GE2 german static 1-2-2 C20").
		play(silent, "", nil).play(silent, silent, nil).
		tells(allied, "You sent no sheet, and so went by plans alone.").
		tells(german, "!no sheet")
}

func TestSupplyAndSea(t *testing.T) {
	// US1 is 5 steps from the beach, and the limit is 4.
	start(t, "turn: 3\nphase: 4\ninvaded: {west: 1}\noptions: [supply, sea]\nheld: [C4]\ntables: {supply-range: 4}\n",
		"US1 allied armour 5-5-4 C9", "US2 allied infantry 4-4-4 C4", "GE1 german static 1-2-2 J19").
		play("US2 embark", "", nil).
		tells(allied, "US1 is out of supply (U2).", "halved for the next turn (U2)", "out of supply, so 3-3-2",
			"put to sea from C4", "must land in turn 4 phase 4 or turn 5 phase 1 (T2)", "Beaches and ports held: C4.")
}

func TestAreaTable(t *testing.T) {
	start(t, midGame+"held: [C4, C5]\ntables: {areas: {west: [{infantry: 6}, {armour: 0, infantry: 3, total: 4}]}}\n",
		"US1 allied infantry 4-4-4 britain", "US2 allied infantry 4-4-4 britain", "GE1 german static 1-2-2 J19").
		play("US1 land C4", "", nil).
		tells(allied, "The table for West Coast still allows this turn: "+
			"no armour, 2 infantry and any parachute, up to 3 units in all").
		tells(german, "US1 landed in C4", "!still allows", "!US2")
}

func TestVictory(t *testing.T) {
	const goal = "invaded: {west: 1}\n" +
		"tables: {victory: {name: in the towns, hexes: [F6, I10], units: 1, turns: 2, last-turn: 9}}\n"
	g := start(t, "turn: 3\nphase: 4\n"+goal, "US1 allied infantry 4-4-4 F5", "GE1 german static 1-2-2 I10").
		play("US1 move F6", "", nil).
		tells(german, "To win, the Allies need 1 unit in the towns at the end of 2 turns running, by turn 9 (V2). "+
			"1 is there now, with 1 of the 2 turns done.",
			"F6 (Caen) Allies: US1 I10 (Vire) Germans: GE1")
	for range 4 {
		g.play("", "", nil)
	}
	g.tells(allied, "* The game is over: you have won, because the Allies have held their objective (V2).", "!due next")
	if lines := report.Template(g.state.View(allied)); lines != nil {
		t.Errorf("a finished game has the template %q", lines)
	}
}

func TestFaceDown(t *testing.T) {
	g := start(t, "turn: 3\nphase: 1\ninvaded: {west: 1}\noptions: [reconnaissance]\n",
		"US1 allied infantry 4-4-4 C4", "GE1 german armour 6-6-4 F6 Tiger", "GE2 german static 1-2-2 J19",
		"GE3 german static 1-2-2 J19").
		play("look F6", "GE1 move F7", nil).
		tells(allied, "look F6 saw GE1 (H5)", "GE1 6-6-4 F6 Tiger, in Caen",
			"Face down: 3 counters By hex, with the number in each: F7(1), J19(2).", "!GE2", "!No German unit moved")
	g.accounts = nil
	g.tells(allied, "Allied report before turn 3 phase 2", "Seen earlier: 1 unit", "GE1 6-6-4 F6 3.1 Tiger")
}

func TestInvasionUnderReconnaissance(t *testing.T) {
	start(t, "turn: 1\nphase: 1\noptions: [reconnaissance]\n", "US1 allied infantry 4-4-4 britain",
		"GE1 german static 1-2-2 J19").
		play("US1 invade C4", "", nil).
		tells(german, "The Allies invaded West Coast.", "!ashore", "!US1", "C4(1)")
}

func TestSetUpAndScouting(t *testing.T) {
	g := scenario(t, "normandy", "1", nil).
		tells(allied, "The German sheet for the set-up is due next; you have nothing to send yet.").
		tells(german, "To be set up", "Coasts and home hexes")
	var draft []string
	for _, line := range report.Template(g.state.View(german)) {
		if strings.Contains(line, " place ") {
			draft = append(draft, strings.TrimPrefix(line, "# "))
		}
	}
	g.play(silent, strings.Join(draft, ";"), nil).
		tells(german, "You have set up, face down.", "set up in", "!void", "!standard set-up")
	for _, u := range scenario(t, "normandy", "1", nil).state.View(german).Units {
		if !u.Standard.IsZero() {
			g.tells(german, u.ID+" place "+u.Standard.String()+" set up in "+u.Standard.String()).
				tells(allied, "! "+u.ID+" ")
		}
	}
	scout := report.Template(g.state.View(allied))
	g.play(strings.TrimPrefix(scout[len(scout)-1], "# "), silent, nil).
		tells(allied, "You scouted the coast, and saw", "!void", "Invasion areas")
}

func TestTheChoiceOfCoastShowsEveryRowOfItsTable(t *testing.T) {
	scenario(t, "liberation", "1", nil).tells(allied,
		"In the invasion's turn: 1 armour, 7 infantry and 3 parachute (I1). In the turn after it, 3 armour, "+
			"6 infantry and 1 parachute, up to 8 units in all; in each later one, 8 units of any kind (I5).")
}

func TestTheFirstPictureInMidWarHasTheObjectiveAndTheAllies(t *testing.T) {
	g := scenario(t, "market-garden", "1", nil)
	view := g.state.View(allied)
	wanted, focus := slices.Clone(view.Tables.Victory.Hexes), report.Scene(view, nil).Focus
	for _, u := range view.Units {
		if u.Side == allied && u.At.OnMap() {
			wanted = append(wanted, u.At.Hex)
		}
	}
	for _, hex := range slices.Concat(wanted, focus) {
		if slices.Contains(wanted, hex) != slices.Contains(focus, hex) {
			t.Errorf("%s is in only one of %v and %v", hex, focus, wanted)
		}
	}
	if focus := report.Scene(g.play("", "", nil).state.View(allied), nil).Focus; len(focus) > 0 {
		t.Errorf("after a phase it is still %v", focus)
	}
}

func TestTemplate(t *testing.T) {
	g := start(t, "turn: 3\nphase: 1\ninvaded: {west: 1}\noptions: [air]\n",
		"US2 allied infantry 4-4-4 D5", "US10 allied armour 5-5-4 britain", "GE1 german infantry 3-4-3 J5",
		"GE2 german static 1-2-2 J7")
	holds(t, strings.Join(report.Template(g.state.View(german)), "\n"),
		"# On the map, can move or march: # GE1 move # 3-4-3 in J5", "!GE2 move", "!bomb")
	lines := strings.Join(report.Template(g.state.View(allied)), "\n")
	holds(t, lines, "# US2 move # 4-4-4 in D5", "# In Britain, can land: # US10 land # 5-5-4 armour", "# bomb")
	g.play(strings.Replace(lines, "# US2 move ", "US2 move D6", 1), "", nil).
		tells(allied, "moved from D5 to D6", "!void", "!Not read")
}

func TestTheTemplateOffersUnitsThatActLaterInTheTurn(t *testing.T) {
	g := start(t, "turn: 3\nphase: 1\ninvaded: {west: 1}\nheld: [C4]\n", "US1 allied infantry 4-4-2 britain",
		"US2 allied infantry 4-4-4 D5", "GE1 german static 1-2-2 J7", "GE2 german static 1-2-0 J9")
	allies := strings.Join(report.Template(g.state.View(allied)), "\n")
	germans := strings.Join(report.Template(g.state.View(german)), "\n")
	holds(t, allies, "In Britain, can land from phase 2 (the order waits): # US1 land when able")
	holds(t, germans, "On the map, can march from phase 2 (the order waits): # GE1 march", "!GE2", "!None of")
	g.checkTemplate(allied)
	g.play(strings.Replace(allies, "# US1 land ", "US1 land C4", 1),
		strings.Replace(germans, "# GE1 march ", "GE1 march J8", 1), nil).play("", "", nil)
	g.tells(allied, "landed", "!void", "!Not read").tells(german, "moved from J7 to J8", "!void", "!Not read")
	holds(t, strings.Join(report.Template(g.play("", "", nil).state.View(german)), "\n"), "None of your units can act")
}

func TestTheTemplateOffersALandingAtTheEndOfAVoyage(t *testing.T) { // T2
	g := start(t, "turn: 2\nphase: 3\ninvaded: {west: 1}\nheld: [C4, C5]\noptions: [sea]\n",
		"US1 allied infantry 4-4-4 C4", "GE1 german static 1-2-2 J7").play("US1 embark", "", nil).play("", "", nil)
	lines := strings.Join(report.Template(g.state.View(allied)), "\n")
	holds(t, lines, "At sea, can land from phase 3")
	g.play(strings.Replace(lines, "# US1 land ", "US1 land C5", 1), "", nil).play("", "", nil).play("", "", nil)
	g.tells(allied, "landed", "!void", "!Not read")
}

func TestNamesStayText(t *testing.T) {
	const name = `<script>alert("x")</script>`
	g := start(t, midGame, "US1 allied infantry 4-4-4 D5 "+name+strings.Repeat("W", 40), "GE1 german static 1-2-2 J7").
		play("<b>Hello</b> there", "", nil)
	g.checkReport(allied)
	view, accounts := g.known(allied)
	holds(t, report.Page(view, accounts...).HTML(), "&lt;script&gt;alert(&#34;x&#34;)", "&lt;b&gt;Hello", "!<script",
		"!<b>")
}

func TestJSON(t *testing.T) {
	g := start(t, midGame, "US1 allied infantry 4-4-4 F5", "US2 allied infantry 4-4-4 F5",
		"GE1 german infantry 3-4-3 F7").
		play("US1 US2 move F6; bomb F7", "GE1 move F6", rolls{"F6": 1}).play("US1 move J3", "", nil)
	view, accounts := g.known(moderator)
	data, err := report.JSON(view, accounts...)
	if err != nil {
		t.Fatal(err)
	}
	var got, want struct {
		Turn, Phase int
		Winner      *string
		Units       []struct{ ID, At string }
		Battles     []struct {
			Hex, Kind, Attacker, Odds, Result string
			Attack, Defence, Roll, Phase      int
		}
		Void []struct {
			Side, Rule  string
			Unit        *string
			Line, Phase int
		}
		Events []struct{ Unit, Kind, From, To, Rule string }
	}
	const expected = `{"turn": 3, "phase": 4,
		"units": [{"id": "GE1", "at": "eliminated"}, {"id": "US1", "at": "F6"}, {"id": "US2", "at": "F6"}],
		"battles": [{"hex": "F6", "kind": "collision", "attacker": "allied", "attack": 8, "defence": 4,
			"odds": "2-1", "roll": 1, "result": "DE", "phase": 2}],
		"void": [{"side": "allied", "line": 5, "rule": "A1", "phase": 2},
			{"side": "allied", "unit": "US1", "line": 4, "rule": "M5", "phase": 3}],
		"events": [
			{"unit": "GE1", "kind": "stop", "from": "F7", "to": "F6", "rule": "M4a"},
			{"unit": "US1", "kind": "stop", "from": "F5", "to": "F6", "rule": "M4a"},
			{"unit": "US2", "kind": "stop", "from": "F5", "to": "F6", "rule": "M4a"},
			{"unit": "GE1", "kind": "loss", "from": "F7", "rule": "C5"},
			{"unit": "US1", "kind": "advance", "from": "F5", "to": "F6"},
			{"unit": "US2", "kind": "advance", "from": "F5", "to": "F6"}]}`
	if json.Unmarshal(data, &got) != nil || json.Unmarshal([]byte(expected), &want) != nil ||
		!reflect.DeepEqual(got, want) {
		t.Errorf("got %s\nwant %s", data, expected)
	}
}
