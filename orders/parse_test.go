package orders_test

import (
	"strings"
	"testing"

	"dday/orders"
)

func checkSpellings(t *testing.T, lang orders.Language, spellings map[string][]string) {
	t.Helper()
	for want, lines := range spellings {
		for _, line := range lines {
			if got := summary(mustRead(t, heading+line, lang)); got != want {
				t.Errorf("%q: got %q, want %q", line, got, want)
			}
		}
	}
}

func TestOrdersAsPeopleWriteThem(t *testing.T) {
	checkSpellings(t, hexGame(), map[string][]string{
		"US1 move F6": {
			"us1 MOVE f6", "US1 move F-6", "US1 move F 6.", "US1 move F–6", "US1\tmove\tF6", "US1, move, F6",
			"US1: move F6", "US1 - move F6",
			"US1 moves to F6", "US1 is moving to hex F6", "US1 will attack Caen!", "US1 to F6", "move US1 to F6",
			"Please move US1 -> caen",
			"US1 -> F6", "US1->F6", "US1 => F6", "US1 → F6", "US1 –> F6", "US1 — F6", "US1-F6", "US1 > F6",
			"US1 ➡️ F6", "US1 \uf0e0 F6",
			"US 1 move F6", "US-1 move F6", "US 1 - F 6", "- US1 move F6", "• US1 move F6", "* US1 move F6",
			"1. US1 move F6", "12) US1 move F6",
			"(1) US1 move F6", "a) US1 move F6", "1 US1 move F6", "1.US1 move F6", "*US1* move _F6_", "“US1 move F6”",
			"US1 move “Caen”", "ＵＳ１ move Ｆ６",
			"US1 move F6 # UK7 hold", "US1 move F6// why not", "US1 move F6 (Caen)", "US1 (F5) move F6",
			"US1 move (F6)", "US1 move from F5 to F6",
			"US1 F5 -> F6", "US1 F5-F6", "US1 at F5 moves to F6", "US1\u00a0move\u200b F6", "| US1 | move | F6 |",
			"US1 move F6;",
		},
		"US1 move F6; US2 move F6": {
			"US1 US2 move F6", "US1, US2 -> F6", "US1 and US2 both move to F6", "US1 & US2: move F6",
			"US1+US2 move F6", "move US1, US2 to Caen",
			"US1 move F6, US2 move F6", "US1 -> F6; US2 -> F6", "US1 move F6. US2 moves to F6.",
		},
		"US1 move F6; US1 retreat D4": {"US1 move F6, retreat D4", "US1 move F6 and falls back to Ste-Mère-Eglise"},
		"UK7 march G4 E9 J12": {
			"UK7 march St. Lo Pont l'Eveque Paris", "UK7 marches Saint-Lô, Pont-l’Évêque, then Paris",
			"UK7 march to Paris via G4 and E-9",
			"UK7 march via G4, E9 to Paris", "UK7 march G4 -> E9 -> J12", "UK7 march G4-E9-J12",
		},
		"82AB drop H8":      {"82ab drops on h8", "82 AB dropping at H8", "drop 82AB at H8", "1. 82AB drop H8"},
		"US1 land britain":  {"US1 lands in Britain"},
		"US1 hold":          {"US1 holds", "hold US1", "US1 holds in place", "US1 hold position"},
		"US2 hold":          {"\x1b[32mUS2 hold\x1b[0m"},
		"Guards hold":       {"guards hold"},
		"US12 hold":         {"US 12 hold"},
		"hold all":          {"hold all", "All hold.", "all other units hold", "everyone else holds"},
		"bomb F6":           {"Bomb Caen", "bomb: F6", "bombing F6"},
		"look F7":           {"look at F7"},
		"XX9 move F6":       {"XX9 move F6", "XX9 -> F6", "XX 9 move F6"},
		"XY9 move F6":       {"move XY9 to F6"},
		"Gaurds hold":       {"Gaurds hold"},
		"US1 move Le Havre": {"US1 move Le Havre"},
		"bomb Cean":         {"bomb Cean"},
		"2:US1 move G7": {"phase 2\nUS1 move G7", "Phase 2:\nUS1 move G7",
			"-- Plans for phase two --\nUS1 move G7", "turn 3 phase 2\nUS1 move G7", "phase 2: US1 move G7",
			"US1 move G7 in phase 2", "US1 move G7 (phase 2)"},

		"scout normandy pas-de-calais south-france": {"scout Normandy, Pas de Calais and South France",
			"scout normandy pas-de-calais south_france"},
	})
}

func TestPointsAndUnitsAsNames(t *testing.T) {
	checkSpellings(t, tableGame(), map[string][]string{
		"R1 move 12.5,8 bridge": {"R1 move 12.5,8 bridge", "R1 moves to (12.5, 8), then the bridge.",
			"R1 -> 12.5, 8 -> bridge"},
		"R1 move 1,2 -3,4":            {"R1 move 1,2 -3,4", "R1 move (1, 2) (-3, 4)"},
		"R1 move R4":                  {"R1 move R4", "R1 -> R4"},
		"R1 move Gun-1":               {"R1 move Gun 1"},
		"R1 fire G2 G3":               {"R1 fire G2 G3", "R1 fires at G2, then G3"},
		"R1 fire; R4 fire G2":         {"R1 fire, R4 fire G2"},
		"fire all":                    {"all fire", "fire all"},
		"sacrifice R4 R5":             {"sacrifice R4 R5", "sacrifice R4 and R5"},
		"R1 buy long-range":           {"R1 buy long range"},
		"R1 move bridge; R1 fire G2":  {"R1 move bridge and fire at G2"},
		"R1 move 12.5,8; R4 move 1,2": {"orders:\n- {unit: R1, move: [12.5, 8]}\n- {unit: R4, move: [[1, 2]]}"},
	})
}

func TestProseIsIgnored(t *testing.T) {
	for _, line := range []string{
		"Hello,", "Looking forward to it", "Looking forward to taking Paris this summer", "Look out!", "Looks good",
		"Hold on", "Nice move",
		"Sent from my Galaxy S9", "Game on!", "Game over", "Turn 2 was rough", "Side note: I am away",
		"I may have to resign soon", "Paris", "Love Paris", "Tel. 555 0100",
		"12 Market Place", "Drop me a line", "6 March 2023", "Word has it that you are winning",
	} {
		sheet := mustRead(t, heading+"US1 hold\n\nRegards\n\n"+line, hexGame())
		if got := summary(sheet); got != "US1 hold" || len(sheet.Ignored) != 2 || sheet.Ignored[1].Text != line ||
			sheet.Requests != nil {
			t.Errorf("%q: got %q, ignored %v", line, got, sheet.Ignored)
		}
	}
}

func TestUnreadableOrdersAreErrors(t *testing.T) {
	for _, c := range []struct{ line, unit, want string }{
		{"US1 mvoe F6", "US1", `did you mean "move"?`},
		{"US1 F6", "US1", `did you mean "US1 move F6"?`},
		{"US1 move", "US1", `something must follow "move"`},
		{"US1 move ?", "US1", "not filled in"},
		{"US1 move F6 G7", "US1", "followed by 2 names, and takes 1"},
		{"US1 move F6 if it is empty", "US1", "this game has no conditions"},
		{"US1 move F6 with care", "US1", "is not understood"},
		{"US1 move F6 and hold", "US1", `"hold" needs a unit`},
		{"US1 do not move F6", "", "not an order word"},
		{"US1-US12 move F6", "US1", "dash"},
		{"US1 bomb F7", "US1", "takes no unit"},
		{"US1 hold F6", "US1", "nothing may follow"},
		{"US1", "US1", "no order word"},
		{"US1 is doing very well indeed", "", "not an order word"},
		{"I think that US1 should attack", "", "remark"},
		{"move F6", "", "needs a unit"},
		{"all move F6", "", "all units"},
		{"bom F7", "", `did you mean "bomb"?`},
		{"hodl all", "", `did you mean "hold"?`},
		{"US9 mvoe F6", "", `did you mean "move"?`},
		{"bomb", "", "must follow"},
		{"Could you bomb F7 for me", "", "remark"},
	} {
		sheet := mustRead(t, heading+c.line+"\nUK7 hold", hexGame())
		if got := summary(sheet); got != "UK7 hold; error@4" {
			t.Errorf("%q: got %q", c.line, got)
			continue
		}
		if p := sheet.Problems[0]; p.Rule != "S3" || p.Unit != c.unit ||
			!strings.Contains(p.Message+" "+p.Hint, c.want) {
			t.Errorf("%q: got %+v, want unit %q and %s", c.line, p, c.unit, c.want)
		}
	}
}

func TestNothingIsDroppedInSilence(t *testing.T) {
	checkSpellings(t, hexGame(), map[string][]string{
		"US1 hold; warning@6": {"US1 hold\nend\nUS2 move F6", "US1 hold\n\n> US2 move F6",
			"US1 hold\n\nnext phase"},
		"US1 move F6; warning@4":  {"US1 move F6 (US2 too)"},
		"UK7 march G9; error@5":   {"UK7 march G9\nParis"},
		"US1 hold; error@6":       {"US1 hold\nturn 4 phase 1\nUS2 hold", "US1 hold\nphase 0\nUS2 hold"},
		"2:US1 hold; US2 move F6": {"phase 2\nUS1 hold\nphase 1\nUS2 move F6"},
	})
}

func TestMarksThatMayCancelALine(t *testing.T) {
	checkSpellings(t, hexGame(), map[string][]string{
		"error@4":     {"~~US1 move F6~~", "- ~~US1 move F6~~", "/* US1 move F6 */"},
		"warning@4":   {"#1 US1 move F6", "# 2. US1 move F6"},
		"US1 move F6": {"~~ US1 move F6 ~~", "US1 move F6 # not ~~G6~~", "US1 move F6\n# US2 move F6"},
	})
}
