package orders_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dday/orders"
)

// lastingGame is hexGame with all of section O.
func lastingGame() orders.Language {
	lang := hexGame()
	lang.Conditions, lang.Sequences, lang.Groups = true, true, true
	lang.Units = slices.DeleteFunc(lang.Units, func(id string) bool { return id == "Guards" })
	lang.Remembered, lang.Lost = []orders.Group{{Name: "Old", Units: []string{"US12", "UK7"}}}, []string{"US12"}
	for i := range lang.Forms {
		f := &lang.Forms[i]
		f.Action, f.Odds, f.WhenAble = f.Unit && f.Verb != "retreat", f.Verb == "move", f.Verb == "land"
	}
	for _, f := range []orders.Form{
		{Verb: "push", Least: 1, Most: 20},
		{Verb: "hunt", Within: true},
		{Verb: "guard", Least: 1, Most: 1},
		{Verb: "support", Least: 1, Most: 1, OfUnit: true},
	} {
		f.Unit, f.Action, f.Standing, f.Odds = true, true, true, true
		lang.Forms = append(lang.Forms, f)
	}
	return lang
}

func TestTermsAndSequences(t *testing.T) {
	checkSpellings(t, lastingGame(), map[string][]string{
		"US1 move F6 at 3-1": {
			"US1 move F6 at 3-1", "US1 -> Caen at 3:1", "US1 attack F6 at 3 to 1 or better", "US1 move F6 (at 3-1)",
			"US1 move F6, only at odds of 3–1", "US1 move F6 3-1", "orders:\n- {unit: US1, move: F6, at: 3-1}",
			"orders:\n- {odds: '3:1', move: F6, unit: US1}",
		},
		"US1 move F6; warning@4": {"US1 move F6 (3-1)"},
		"US1 hunt within 2 at 4-1": {
			"US1 hunt within 2 at 4-1", "US1 hunts at 4-1 within 2 hexes",
			"orders:\n- {unit: US1, hunt: true, within: 2, at: 4-1}",
		},
		"US1 hunt within 0":  {"US1 hunt within 0"},
		"US1 push G4 F6 J12": {"US1 push St-Lo then Caen, then to Paris"},
		"US2 support US1":    {"US2 support US1", "US2 supports us 1", "orders:\n- {unit: US2, support: US1}"},
		"US2 support GE1":    {"US2 support GE1"},
		"82AB drop H8 then guard H8": {
			"82AB drop H8 then guard H8", "82AB drops on H8, and then guards H8", "82AB drop H8 then 82AB guard H8",
			"orders:\n- {unit: 82AB, drop: H8, then: guard H8}", "orders:\n- {then: {guard: H8}, unit: 82AB, drop: H8}",
		},
		"US1 land C4 when able then push G4 J12 at 2-1 then hold": {
			"US1 land C4 when able then push G4 then Paris at 2-1 then hold",
			"orders:\n- {unit: US1, land: C4, when: able, then: [{at: 2-1, push: [G4, J12]}, hold]}",
			"orders:\n- {unit: US1, land: C4, when_able: true, then: {push: [G4, J12], at: 2-1, then: hold}}",
		},
		"US1 move F6; US1 retreat D4":  {"US1 move F6 then retreat D4"},
		"US1 move F6; US2 move F7":     {"US1 move F6 then US2 move F7"},
		"US1 move F6; US1 support US2": {"US1 move F6, support US2"},
		"error@4": {
			"US1 hold at 3-1", "US1 march F6 at 3-1", "US1 move F6 at 0-1", "US1 move F6 at 3-1 at 2-1",
			"US1 move F6 at 3",
			"US1 push F6 within 2", "US1 hunt within", "US1 hunt within 2.5", "US1 push F6 when able", "US1 support",
			"US1 move F6 then guard", "US1 move F6 at 1.5-1", "US1 hold" + strings.Repeat(" then hold", 30),
		},
		"error@4; error@5": {"US1 move F6\nat 3-1", "US1 land C4\nwhen able"},
	})
}

func TestConditions(t *testing.T) {
	checkSpellings(t, lastingGame(), map[string][]string{
		"US1 move F6 if enemy at F6": {
			"US1 move F6 if enemy at Caen", "US1 -> F6, but only if the enemy is in Caen.",
			"US1 move F6 (if enemy at F6)",
			"if enemy at Caen\n  US1 move F6\nendif", "If enemy at Caen:\nUS1 move F6\nEnd if",
			"US1 move F6 if (enemy at F6)",
			"if enemy at F6 (Caen) then\nUS1 move F6\nendif", "if enemy at Caen then US1 move F6",
			"If enemy at Caen, move US1 to F6", "US1 move F6 unless not enemy at Caen",
			"if,enemy at Caen,\nUS1,move,F6\nendif,,",
			"orders:\n- {unit: US1, move: F6, if: enemy at Caen}",
			"orders:\n- if enemy at Caen\n- US1 move F6\n- endif",
			"orders:\n- if: enemy at Caen\n  then:\n  - {unit: US1, move: F6}",
			"orders:\n- if enemy at Caen: [US1 move F6]",
			"orders:\n- {if: enemy at Caen}\n- US1 move F6\n- endif",
		},
		"US1 hold if not US2 at F6": {"US1 hold unless US2 at F6", "US1 hold if US 2 is not at Caen"},
		"US1 hold if US2 lost or not GE1 at F7 and friend at G4": {
			"US1 hold if US2 lost or not GE1 at F7 and friend at St-Lo",
			"US1 hold if US2 is lost or ((not GE1 at F7) and friend at G4)",
		},
		"US1 hold if not (US2 lost or UK7 lost) and enemy within 2 of US1": {
			"US1 hold if not (US2 lost or UK7 lost) and enemy within 2 hexes of US1",
		},
		"bomb F6 if enemy within 0 of F6":       {"bomb Caen if enemy within 0 of Caen"},
		"hold all if US1 lost":                  {"all hold if US1 lost"},
		"2:US1 hold if US2 lost":                {"US1 hold in phase 2 if US2 lost", "US1 hold if US2 lost (phase 2)"},
		"US1 hold; US2 hold if UK7 lost":        {"US1 hold; US2 hold if UK7 lost"},
		"US1 hold if UK7 lost; US2 hold":        {"US1 hold if UK7 lost; US2 hold"},
		"US1 hold if Lehr at F6; warning@4":     {"US1 hold if Lehr at F6"},
		"US1 move F6 then guard F6 if US2 lost": {"US1 move F6 then guard F6 if US2 lost"},
		"US1 hold if US2 lost; US1 move F6 if not US2 lost and UK7 lost; US1 hunt if not US2 lost and not UK7 lost": {
			"if US2 lost\nUS1 hold\nelse if UK7 lost\nUS1 move F6\nelse\nUS1 hunt\nendif",
			"if US2 lost\nUS1 hold\nOtherwise:\nif UK7 lost\nUS1 move F6\nelse\nUS1 hunt\nendif\nendif",
			"orders:\n- else: [{if: UK7 lost, orders: [US1 move F6], else: [US1 hunt]}]\n  if: US2 lost\n" +
				"  orders: [US1 hold]",
			"orders:\n- if US2 lost: [US1 hold]\n- else if UK7 lost: [US1 move F6]\n- else: [US1 hunt]",
		},
		"US1 hold if (US2 lost or UK7 lost) and friend at F6; 2:US2 hold if US2 lost or UK7 lost; 2:UK7 hold": {
			"if US2 lost or UK7 lost\nUS1 hold if friend at F6\nphase 2\nUS2 hold\nendif\nUK7 hold",
		},
	})
}

func TestUnreadableConditionsVoidWhatDependsOnThem(t *testing.T) {
	checkSpellings(t, lastingGame(), map[string][]string{
		"UK7 hold; error@4": {
			"US1 hold if\nUK7 hold", "US1 hold if enemy at Cean\nUK7 hold", "US1 hold if GE1 lost\nUK7 hold",
			"US1 hold if (US2 lost\nUK7 hold", "US1 hold if enemey at F6\nUK7 hold",
			"US1 hold if !enemy at F6\nUK7 hold",
			"US1 hold if Germans at F6\nUK7 hold", "US1 hold if Old lost\nUK7 hold",
			"US1 hold if enemy at F6 or F7\nUK7 hold", "US1 move F6 if US2 lost else hold\nUK7 hold",
			"If GE1 retreats, US1 move F6\nUK7 hold", "endif\nUK7 hold",
			"US1 hold if " + strings.Repeat("not ", 40) + "US2 lost\nUK7 hold",
			"US1 hold if US2 lost" + strings.Repeat(" or US2 lost", 100) + "\nUK7 hold",
		},
		"error@4; error@4":                    {"US1 hold, US2 hold if UK7 lost", "US1 hold; US2 hold in phase 2"},
		"UK7 hold; error@4; error@5; error@7": {"if GE1 moves\nUS1 hold\nelse\nUS1 move F6\nendif\nUK7 hold"},
		"US1 hold if US2 lost; error@6; error@7; error@9": {
			"if US2 lost\nUS1 hold\nelse if enemy at Cean\nUS1 move F6\nelse\nUS1 hunt\nendif",
		},
		"error@4; error@5; error@6": {
			"if US2 lost\nUS1 hold\nUK7 hold", "If all goes well:\nUS1 hold\nUK7 hold", "else\nUS1 hold\nUK7 hold",
			"US1 hold\nif US2 lost\nUK7 hold", "if enemy at Cean\nUS1 hold\nUK7 hold",
		},
		"UK7 hold; warning@4; error@5; error@6": {"if all goes well\nUS1 hold\nendif\nUK7 hold"},
		"US1 hold; warning@4":                   {"If all goes well I shall be home soon\nUS1 hold"},
		"US1 hold":                              {"US1 hold\n\nIf I am late, go on without me"},
		"error@5": {
			"orders:\n- {unit: US1, hold: true, if: no}", "orders:\n- {unit: US1, hold: true, if: }",
		},
	})
	deep := strings.Repeat("if US2 lost\n", 17) + "US1 hold\n" + strings.Repeat("endif\n", 17)
	if got := summary(mustRead(t, heading+deep, lastingGame())); got != "error@20; error@21" {
		t.Errorf("17 blocks deep: got %q", got)
	}
}

func TestConditionsInPeoplesOwnWords(t *testing.T) {
	for _, lang := range []orders.Language{hexGame(), lastingGame()} {
		checkSpellings(t, lang, map[string][]string{
			"US1 hold; error@5": {
				"US1 hold\nUK7 move D10 (only if the drop succeeds)", "US1 hold\nUK7 move D10 (unless GE1 moves)",
				"US1 hold\nUK7 march D10 provided the road is clear", "US1 hold\nUK7 move D10 (assuming all is well)",
				"US1 hold\nUK7 move D10 (as long as it is safe)", "US1 hold\nUK7 move D10 (or else hold)",
				"US1 hold\nUK7 move D10 [if possible]", "US1 hold\nUK7 move D10 (once the drop is done)",
				"US1 hold\nUK7 move D10 (next turn)", "US1 hold\nUK7 move D10 (next phase)",
				"US1 hold\nUK7 move D10 - in case of trouble", "US1 hold\nUK7 move D10 (should the drop fail)",
			},
			"US1 hold; error@5; error@6": {
				"US1 hold\nIf GE1 holds:\nUK7 move D10", "US1 hold\nOtherwise:\nUK7 move D10",
				"US1 hold\nUnless the drop fails:\nUK7 move D10", "US1 hold\nOnce the drop has worked:\nUK7 move D10",
				"US1 hold\nDo this only if the drop succeeds:\nUK7 move D10",
				"US1 hold\nIn case GE1 moves:\nUK7 move D10",
				"US1 hold\nUK7 move D10\n(only if the drop succeeds)", "US1 hold\nUK7 move D10\nbut only if it is safe",
			},
			"US1 hold; error@6; error@7": {"US1 hold\n\nIf the drop works, do this.\nUK7 move D10"},
			"error@4; error@6":           {"US1 hold\n\nOnly do that if the drop works."},
			"US1 hold; warning@4":        {"US1 hold # only if it rains", "US1 hold # 4-4-4 in F5 unless it rains"},
			"US1 hold": {
				"US1 hold (once more)", "Sorry if late, here are my orders:\nUS1 hold", "Normandy front:\nUS1 hold",
				"US1 hold\n\nI will do this sooner next time, if work allows.",
				"US1 hold\n\nUntil next time,\nJames Hunt\nCustomer Support",
			},
		})
	}
}

func TestAGameWithoutSectionORunsNoneOfIt(t *testing.T) {
	lang := hexGame()
	for i := range lang.Forms {
		lang.Forms[i].Action = lang.Forms[i].Unit
	}
	checkSpellings(t, lang, map[string][]string{
		"error@4": {
			"US1 move F6 if enemy at F6", "US1 march F6 at 3-1", "US1 land C4 when able", "82AB drop H8 then move H9",
			"group V = US1", "US1 push F6",
		},
		"error@4; error@5; error@7": {"if enemy at F6\nUS1 hold\nelse\nUS1 move F6\nendif"},
	})
}

func TestGroups(t *testing.T) {
	checkSpellings(t, lastingGame(), map[string][]string{
		"US1 push G4 at 3-1; US2 push G4 at 3-1": {
			"group V = US1 US2\nV push St-Lo at 3-1", "Group V: US1, US2 and US12\ngroup v pushes to G4 at 3-1",
			"group VII Corps = US1 US2\nvii corps push G4 at 3-1",
			"V push G4 at 3-1\ngroup V = US1 US2", "group A = US1\ngroup B = A US2 US1\nB push G4 at 3-1",
			"groups:\n  V: [US1, US2]\norders:\n- {group: V, push: G4, at: 3-1}",
			"orders:\n- {group: V, units: [US1, US2]}\n- {unit: V, push: G4, at: 3-1}",
		},
		"UK7 hold":           {"Old hold", "UK7 old hold", "Old hold\n\nThe old days were better"},
		"UK7 hold; US1 hunt": {"Old hold\ngroup Old = US1\nOld hunt"},
		"error@4; error@5":   {"group Old = US1 GE1\nOld hold"},
		"error@5":            {"group Old =\nOld hold", "if US1 lost\ngroup V = US2\nendif"},
		"US2 support UK7":    {"US2 support Old"},
		"US1 hold; error@4":  {"Old mvoe F6\nUS1 hold"},
		"US1 hold; error@5":  {"US1 hold\ngroup US2 = US1", "US1 hold\ngroup Caen = US1", "US1 hold\ngroup push = US1"},
		"US2 hold; error@5":  {"US2 hold\ngroup all = US1", "US2 hold\ngroup = US1", "US2 hold\ngroup a b c d = US1"},
		"":                   {"group V = US1"},
	})
	sheet := mustRead(t, heading+"group V = US1 US12\ngroup old =", lastingGame())
	want := []orders.Group{{Name: "V", Units: []string{"US1", "US12"}}}
	if got := orders.Regroup(lastingGame().Remembered, sheet.Groups); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestIdsAndTownsOutrankTheNewWords(t *testing.T) {
	lang := lastingGame()
	lang.Units = append(lang.Units, "If", "Else", "Guard", "Group", "Enemy")
	name := lang.Name
	lang.Name = func(typed string) (string, bool) {
		if at := slices.Index([]string{"hunt", "within", "unless", "lost"}, strings.ToLower(typed)); at >= 0 {
			return "K" + string(rune('1'+at)), true
		}
		return name(typed)
	}
	checkSpellings(t, lang, map[string][]string{
		"If hold; Else hold; Group move F6": {"If hold\nelse hold\nGroup -> F6"},
		"US1 hold; Guard hold":              {"US1 guard hold"},
		"US1 support Guard":                 {"US1 support Guard"},
		"US1 move K1":                       {"US1 -> Hunt", "US1 move hunt", "move US1 to Hunt"},
		"US1 hunt":                          {"US1 hunt"},
		"US1 march F6 K1 K2 K3":             {"US1 march Caen then Hunt, Within, Unless"},
	})
	lang.Units = []string{"US1", "Enemy"}
	sheet := mustRead(t, heading+"US1 hold if enemy at Lost", lang)
	want := orders.Test{Kind: orders.UnitAt, Unit: "Enemy", Place: "K4"}
	if got := *sheet.Orders[0].If; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

const lastingSheet = heading + `group V = US1 US2
V push St-Lo at 3-1
UK7 land C4 when able then support US1
82AB hunt within 0
phase 3
if enemy at Paris and not (friend at Caen or US1 lost)
  V move J12 at 2-1 unless enemy within 1.5 of GE1
else
  V march Caen
endif
`

func TestLastingOrdersSurviveTextAndJSON(t *testing.T) {
	sheet := mustRead(t, lastingSheet, lastingGame())
	if again := mustRead(t, sheet.Text(), lastingGame()); again.Text() != sheet.Text() || len(again.Problems) > 0 {
		t.Errorf("got %s from\n%s", summary(again), sheet.Text())
	}
	var kept orders.Sheet
	data, err := json.Marshal(sheet)
	if err = errors.Join(err, json.Unmarshal(data, &kept)); err != nil {
		t.Fatal(err)
	}
	same := reflect.DeepEqual(kept.Orders, sheet.Orders) && reflect.DeepEqual(kept.Groups, sheet.Groups)
	if len(kept.Orders) != 8 || !same {
		t.Errorf("got %s", data)
	}
}

func TestNotBindsBeforeAndBeforeOr(t *testing.T) {
	test := mustRead(t, heading+"UK7 hold if US1 lost or not US2 lost and UK7 lost", lastingGame()).Orders[0].If
	for bits := range 8 {
		lost := map[string]bool{"US1": bits&1 > 0, "US2": bits&2 > 0, "UK7": bits&4 > 0}
		want := lost["US1"] || !lost["US2"] && lost["UK7"]
		if got := test.Passes(func(simple *orders.Test) bool { return lost[simple.Unit] }); got != want {
			t.Errorf("with %v: got %v", lost, got)
		}
	}
}

func TestErrorsCiteTheGamesOwnRulings(t *testing.T) {
	lang := lastingGame()
	lang.Rulings = orders.Rulings{Unreadable: "A1", Plan: "A2"}
	var got []string
	for _, p := range mustRead(t, heading+"US1 mvoe F6\nUS1 hold in phase 0\nUS1 hold if\ngroup = US1", lang).Problems {
		got = append(got, p.Rule)
	}
	if want := []string{"A1", "A2", "O2", "O10"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
