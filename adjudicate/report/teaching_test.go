package report_test

import (
	"slices"
	"strings"
	"testing"

	"dday/adjudicate"
	"dday/adjudicate/bot"
	"dday/adjudicate/page"
	"dday/adjudicate/report"
	"dday/orders"
)

// examples gives the orders that a side's report teaches.
func (g *game) examples(side adjudicate.Side) []string {
	view, accounts := g.known(side)
	var lines []string
	for _, section := range report.Page(view, accounts...).Sections {
		if section.Title == "Orders that you can now give" {
			for _, row := range section.Blocks[0].(page.Table).Rows {
				lines = append(lines, row[0])
			}
		}
	}
	return lines
}

func (g *game) playByComputer() {
	var lines [2][]string
	for _, side := range g.state.Owing() {
		for _, o := range bot.Orders(g.state.View(side), [32]byte{}) {
			lines[side] = append(lines[side], o.String())
		}
	}
	g.play(strings.Join(lines[allied], ";"), strings.Join(lines[german], ";"), nil)
}

func TestEachKindOfOrderIsTaughtOnceWithALegalExample(t *testing.T) {
	g := scenario(t, "normandy", "1", []string{"air", "sea", "reconnaissance"})
	taught := map[string][]string{}
	for g.state.Turn < 4 && g.state.Ending == nil {
		for _, side := range g.state.Owing() {
			var invasion string // a drop needs it
			for _, line := range g.examples(side) {
				sheet := g.sheet(side, invasion+line)
				review := g.state.View(side).Check(sheet)
				isError := func(p orders.Problem) bool { return p.Severity == orders.Error }
				if len(sheet.Ignored) > 0 || slices.ContainsFunc(review.Problems, isError) {
					t.Errorf("%s: %q is not legal: %v", g.state.When, line, review.Problems)
				}
				if strings.Contains(line, " invade ") {
					invasion = line + ";"
				}
				key := side.String() + " " + g.state.String()
				taught[key] = append(taught[key], line)
			}
		}
		g.accounts = nil
		g.playByComputer()
	}
	for when, verbs := range map[string]string{
		"german turn 0 phase 1": "place",
		"allied turn 0 phase 2": "scout",
		"allied turn 1 phase 1": "invade drop bomb look",
		"german turn 1 phase 1": "move march retreat hold",
		"allied turn 2 phase 1": "land embark move march retreat hold",
	} {
		holds(t, strings.Join(taught[when], " "), strings.Fields(verbs)...)
		delete(taught, when)
	}
	delete(taught, "allied turn 1 phase 3") // the parachutists' move, if any is left to make it
	if len(taught) > 0 {
		t.Errorf("taught again: %q", taught)
	}
}

func TestNoExampleIsAPlanThatWillBeVoid(t *testing.T) {
	units := []string{"82AB allied parachute 3-3-3 D5", "US1 allied infantry 4-4-4 D6", "GE1 german static 1-2-2 J20"}
	for drops, want := range map[string]string{"game: 2": " drop ", "game: 0": "! drop ", "range: 0": "!in phase"} {
		g := start(t, midGame+"tables: {drops: {"+drops+"}}\n", units...)
		holds(t, strings.Join(g.examples(allied), " "), want)
	}
}

func TestRebuildingIsTaughtInItsTurn(t *testing.T) {
	start(t, "turn: 15\nphase: 4\ninvaded: {west: 1}\n",
		"US1 allied infantry 4-4-4 C4", "GE1 german infantry 3-4-3 eliminated").
		play("", "", nil).tells(german, "GE1 rebuild J20 brings a lost unit back")
}

func TestThePrimerHasThisGamesFigures(t *testing.T) {
	g := start(t, midGame+"options: [supply]\n"+
		"tables: {stacking: {german: 2}, supply-range: 9, victory: {hexes: [F6], units: 1, turns: 2, last-turn: 9}}\n",
		"US1 allied infantry 4-4-4 C4")
	holds(t, page.Page{Sections: report.Primer(g.state.View(german))}.Text(),
		"the Allies need 1 unit in the objective at the end of 2 turns running, by turn 9", "Otherwise you win",
		"2 phases 2 and 3", "2 Allied or 2 German", "3 for fortress", "9 hexes or fewer", "!bomb",
		"1-2 1-1 2-1 3-1 4-1 5-1 6-1", "defender eliminated 0 1 1 2 3 4 5", "attacker eliminated 2 2 1 0 0 0 0")
}

func TestACampaignTurnsSummaryFitsAScreen(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays eleven turns of the campaign")
	}
	const screen = 24
	g := scenario(t, "campaign", "5", []string{"supply", "air"})
	for g.state.Turn < 12 && g.state.Ending == nil {
		g.playByComputer()
		if g.state.Phase != 1 {
			continue
		}
		for _, side := range g.state.Owing() {
			view, accounts := g.known(side)
			summary := page.Page{Sections: report.Page(view, accounts...).Sections[:1]}.Text()
			if strings.Count(summary, "\n") > screen {
				t.Errorf("over %d lines:\n%s", screen, summary)
			}
		}
		g.accounts = nil
	}
}
