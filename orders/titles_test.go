package orders_test

import (
	"strings"
	"testing"

	"dday/orders"
)

func TestPlansAreNotTakenForOrdersNow(t *testing.T) {
	above := func(titles ...string) []string {
		for i := range titles {
			titles[i] += "\nUS1 move F6"
		}
		return titles
	}
	checkSpellings(t, hexGame(), map[string][]string{
		"2:US1 move F6": above("Second phase:", "2nd phase", "Phase II", "Ph. 2", "(phase 2)", "2. Phase", "Fase 2",
			"Plans for the second phase:", "My plans for phase 2 are:", "Then, in the second phase:"),
		"error@5": above("P2", "Phases 2-4", "Attack in phase 2:", "Second movement:"),
		"US1 move F6; warning@4": above("Next phase:", "Here are my orders for the next turn:", "Then:", "# phase 2",
			"## Phase 2", "I shall send phase 2 tomorrow.", "Here come phase 1 and phase 2:",
			"Sorry, I will be away for phase 2, so here goes:", "Here is my second move:"),
		"3:US1 move F6":     above("phase 3\nSecond movement:"),
		"US2 hold; error@6": above("US2 hold\nNext phase:", "US2 hold\nThen:", "US2 hold\nLater"),
		"US2 hold; US1 move F6; warning@5": above("US2 hold\nParis next turn", "US2 hold\n# phase 2",
			"US2 hold\nMoving up to attack next turn:", "US2 hold\nFor this and later phases:"),
		"US2 hold; 3:US1 move F6; error@6": above("US2 hold\nNext phase:\nUK7 hold\nphase 3"),
		"US2 hold; 2:US1 move F6":          {"US2 hold\nThen:\nUS1 move F6 in phase 2"},
		"error@4; error@5":                 above("Plans for the second phase, if all goes well:"),
		"US1 move F6": above("Here are my orders for this phase:", "# phase 1", "Second wave:",
			"First phase", "The last phase went badly."),
	})
}

func TestATemplatesPhaseThatKeptItsMark(t *testing.T) {
	template := strings.Join(orders.Template(due, []string{"# US1 move", "# phase 2", "# phase 3", "#"}), "\n")
	for change, want := range map[[2]string]string{
		{"# US1 move", "US1 hold"}:                                   "US1 hold",
		{"# phase 2", "phase 2\nUS1 hold"}:                           "2:US1 hold",
		{"# phase 3\n#", "# phase 3\n#\nUS1 hold"}:                   "US1 hold",
		{"# US1 move\n# phase 2", "US2 hold\n# phase 2\nUS1 hold"}:   "US2 hold; error@7",
		{"# US1 move\n# phase 2", "US2 hold\n# phase 2\n\nUS1 hold"}: "US2 hold; error@8",
	} {
		if got := summary(mustRead(t, strings.Replace(template, change[0], change[1], 1), hexGame())); got != want {
			t.Errorf("%q: got %q, want %q", change[1], got, want)
		}
	}
	quoted := "> " + strings.ReplaceAll(orders.Mark+"\n"+template, "\n", "\n> ")
	typedIn := "US2 hold\n" + strings.Replace(quoted, "# phase 3", "# phase 3\nUS1 hold", 1)
	if got := summary(mustRead(t, typedIn, hexGame())); got != "US2 hold; error@10" {
		t.Errorf("an order typed into the quote gives %q", got)
	}
	if got := summary(mustRead(t, quoted+"\nUS1 hold", hexGame())); got != "US1 hold" {
		t.Errorf("an order below the quote gives %q", got)
	}
	unended := strings.TrimSuffix(quoted, "> #") + "US1 hold"
	if got := summary(mustRead(t, unended, hexGame())); got != "US1 hold; warning@8" {
		t.Errorf("an order below a template with no last line gives %q", got)
	}
}

func TestAnAttachmentHasPlansUnderTheMessagesHeading(t *testing.T) {
	quoted := "See the file.\n\n> " + strings.ReplaceAll(strings.TrimSpace(heading), "\n", "\n> ")
	if got := mailed("text/plain", quoted, "US1 hold\nphase 2\nUK7 hold"); got != "US1 hold; 2:UK7 hold" {
		t.Errorf("got %q", got)
	}
}

func TestAWorksheetForEachPhase(t *testing.T) {
	first := tab{name: "Phase 1", rows: heading + "US1 hold"}
	checkBook(t, "US1 hold; 2:UK7 hold; 3:US2 hold; error@2",
		first, tab{name: "Phase 2", rows: "UK7 hold"}, tab{name: "Phase 3", rows: "US2 hold\nUS1 mvoe F6"})
	for _, name := range []string{"Phase 1 (2)", "Phase 2 cancelled", "Phase 2 old", "Phase 2 if Caen falls"} {
		checkBook(t, "refused", first, tab{name: name, rows: "UK7 hold"})
	}
	checkBook(t, "US1 hold; warning@0", first, tab{name: "Turn 2 phase 2", rows: "UK7 hold"})
	checkBook(t, "refused", first, tab{name: "Phase 2", rows: "UK7 hold"}, tab{name: "P2", rows: "US2 hold"})
}
