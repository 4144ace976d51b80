package report_test

import (
	"encoding/json"
	"strings"
	"testing"

	"dday/adjudicate/page"
	"dday/adjudicate/report"
)

const forPoints = `turn: 3
phase: 4
edition: 2
invaded: {west: 1}
calendar: {start: 1944-06-24, days: 3}
briefing: {allied: Take Caen., german: Hold Vire.}
tables:
  victory:
    points: {Caen: {allied: 6, german: 2}, Vire: 1}
    levels: {marginal: 3, clear: 10, decisive: 20}
    last-turn: 4
`

func TestReportsGiveTheScoreAndWhatEachSideNeeds(t *testing.T) {
	g := start(t, forPoints, "US1 allied infantry 4-4-4 F5", "GE1 german infantry 3-4-3 J20")
	g.tells(allied, "before turn 3 phase 4 (30 June to 2 July 1944)", "Allies 0, Germans 0, with 2 turns to go",
		"That would be a draw: to win, you must gain 3, or the Germans 3 (X1)", "the Germans would finish 6 ahead")
	g.play("US1 move Caen", "", nil)
	g.tells(german, "Allies 6, Germans 1, with 1 turn to go", "!only what you have seen",
		"The Allies would win a marginal victory; to win, you must gain 8 (X1)", "F6 (Caen) 6 2 Allies")

	view, _ := g.known(moderator)
	var got struct {
		Date  string
		Score struct {
			Leader, Level  string
			Allied, German struct{ Total, Income, Needs int }
		}
	}
	if text, err := report.JSON(view); err != nil || json.Unmarshal(text, &got) != nil {
		t.Fatalf("%s, %v", text, err)
	}
	score := got.Score
	if got.Date != "3 to 5 July 1944" || score.Leader != "allied" || score.Level != "marginal" ||
		score.Allied.Total != 6 || score.Allied.Income != 6 || score.German.Needs != 8 {
		t.Errorf("got %+v", got)
	}

	for range 4 {
		g.play("", "", nil)
	}
	g.tells(allied, "you have won a clear victory", "The score is Allies 12, Germans 2")
}

func TestADrawIsReportedAndDrawn(t *testing.T) {
	keys := forPoints + "score: {ground: {allied: 7}}\n"
	g := start(t, keys, "US1 allied infantry 4-4-4 C4", "GE1 german infantry 3-4-3 J20")
	for range 5 {
		g.play("", "", nil)
	}
	g.tells(german, "it is a draw", "Allies 7, Germans 6", "!have won")
	view, _ := g.known(allied)
	holds(t, report.Scene(view, nil).Subtitle, "A draw · Allies 7, Germans 6")
}

func TestWithReconnaissanceTheScoreSaysThatItIsPartial(t *testing.T) {
	g := start(t, forPoints+"options: [tournament]\n", "US1 allied infantry 4-4-4 C4", "GE1 german infantry 3-4-3 J20")
	g.tells(allied, "Counting only what you have seen").tells(moderator, "!only what you have seen")
}

func TestTheOutlookStopsAtTheMarginThatEndsTheGame(t *testing.T) {
	long := strings.Replace(forPoints, "last-turn: 4", "last-turn: 40\n    sudden: 10", 1)
	g := start(t, long, "US1 allied infantry 4-4-4 F5", "GE1 german infantry 3-4-3 J20")
	g.tells(allied, "the Germans would finish 12 ahead") // 3 a turn
}

func TestThePrimerTellsOfAHeadStart(t *testing.T) {
	view, _ := start(t, forPoints+"    head-start: {allied: 7}\n", "US1 allied infantry 4-4-4 C4").known(german)
	holds(t, page.Page{Sections: report.Primer(view)}.Text(), "The Allies begin with 7.", "!The Germans begin")
}

func TestThePrimerNamesTheExemptPorts(t *testing.T) { // X3
	for name, want := range map[string]string{
		"beachhead":  "to a beach. Once it has served, Cherbourg needs no such path (X3).",
		"liberation": "Bordeaux and Marseille need no such path (X3).",
	} {
		holds(t, page.Page{Sections: report.Primer(scenario(t, name, "1", nil).state.View(allied))}.Text(), want)
	}
}

func TestEachSideGetsOnlyItsOwnBriefing(t *testing.T) {
	view, _ := start(t, forPoints, "US1 allied infantry 4-4-4 C4").known(german)
	holds(t, page.Page{Sections: report.Briefing(view)}.Text(), "Hold Vire.", "!Take Caen.")
	holds(t, string(view.Bytes()), "Hold Vire.", "!Take Caen.")
}
