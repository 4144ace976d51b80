package orders_test

import "testing"

func TestNotesThatMayChangeAnOrder(t *testing.T) {
	rows := func(notes ...string) []string {
		for i, note := range notes {
			notes[i] = "Unit\tOrder\tHex\tNotes\nUS1\tmove\tF6\t" + note
		}
		return notes
	}
	checkSpellings(t, lastingGame(), map[string][]string{
		"error@5": append(rows("phase 2", "in phase 2", "P2", "2nd phase", "not before phase 3", "attack in phase 2",
			"risky; do this in Phase II", "next phase", "next turn", "turn 2", "later", "at 3-1", "3:1 or better",
			"attack at 3-1", "min 2-1", "within 2", "via G9", "CANCELLED", "cancelled because of the rain",
			"too risky - ignore this row", "do not send", "don't", "not yet"),
			"Unit,Order,Status\nUS1,hold,Cancelled"),
		"US1 move F6": rows("first wave", "4-4-4", "turn 3", "lost a step in turn 2", "ignore the flank",
			"don't lose Caen", "within reach of Paris",
			"withdrawn from the line to rest", "expect 3-1", "then rest", "Paris next turn", "do it now"),
		"US1 move F6; warning@5": rows("phase 1", "sets up the attack in phase 2"),
		"warning@4; error@5":     {"Unit,Order,Hex,Mood\nUS1,move,F6,cancelled"},
		"2:US1 hold; warning@5":  {"Unit,Order,Phase,Notes\nUS1,hold,2,phase 2"},
	})
}

func TestNumberedColumns(t *testing.T) {
	checkSpellings(t, lastingGame(), map[string][]string{
		"US1 move F6; 2:UK7 move D10": inEachSeparator(
			"Unit|1st|2nd\nUS1|move F6|\nUK7||move D10", "Unit|First|Second\nUS1|move F6|\nUK7||move D10",
			"Unit|I|II\nUS1|move F6|\nUK7||move D10"),
		"US1 move F6; error@6": inEachSeparator(
			"Unit|Order 1|Order 2\nUS1|move F6|\nUK7||move D10", "Unit|1st move|2nd move\nUS1|move F6|\nUK7||move D10"),
	})
}

func TestTheMailMayQualifyItsAttachment(t *testing.T) {
	const file = heading + "Unit,Order,Hex\nUS1,move,F6\n"
	for want, bodies := range map[string][]string{
		"error@0; error@5": {
			"These are for phase 2:", "phase 2", "Hi Bob,\n\nHere are my orders for the second phase.\n\nAnn",
			"The attached is meant for next turn.", "Orders for turn 4 attached", "Use these if the drop works.",
			"Orders attached, but only if it is dry.", "If all goes well, play these.", "Unless the drop fails.",
		},
		"US1 move F6": {
			"Orders attached.", "These are for turn 3 phase 1:", "turn 3 phase 1", "See you next turn!",
			"Orders attached. I will send phase 2 tomorrow.", "Turn 2 was rough.", "Good luck in phase 2",
			"Orders attached, let me know if there is a problem.", "If the attachment won't open, tell me.",
			"Sorry if my move is late.", "Orders attached, if you can read them.", "Until next time",
			"Orders attached.\n\nUntil next turn,\nAnn", "Attached. Roll on turn 6!",
			"I hope these go better than turn 2.",
			"If the weather holds we're off to Devon. Orders attached.", "These should work if I've counted right.",
			"Orders attached. I'll only make club night if the trains run.",
			"Attached are my orders following the turn 2 report.",
			"Here you are.\n\n> These are for phase 2:",
		},
	} {
		for _, body := range bodies {
			if got := mailed("text/plain", body, file); got != want {
				t.Errorf("%q: got %q, want %q", body, got, want)
			}
		}
	}
	for _, body := range []string{"If the drop works:", "if enemy at Caen", "Otherwise:"} {
		if got, want := mailed("text/plain", body, file), "error@0; warning@0; error@5"; got != want {
			t.Errorf("%q: got %q, want %q", body, got, want)
		}
	}
	if got := mailed("text/plain", "These are for phase 2:", heading+"phase 2\nUS1 hold"); got != "2:US1 hold" {
		t.Errorf("a mail that agrees with its attachment gave %q", got)
	}
}

func TestWordsBesideAnOrderThatMayChangeIt(t *testing.T) {
	checkSpellings(t, lastingGame(), map[string][]string{
		"error@4": {
			"US1 move F6 (not at less than 3-1)", "US1 move F6 (needs at least 3:1)", "US1 move F6 (cancelled)",
			"US1 move F6 (second movement)", "US1 move F6 (nur falls es klappt)", "US1 move F6 (solo se piove)",
			"US1 move F6 (but only for sure if the bombing works)",
		},
		"error@4; error@5": {
			"US1 move F6\nDon't attack unless the bombing works.", "US1 move F6\nOnly do that if it is dry",
			"US1 move F6\nDo not move until the bombers have been",
		},
		"US1 move F6; error@6": {"US1 move F6\n\n(When is the deadline?)", "US1 move F6\nphase 2\n(only if it is dry)"},
		"error@4; error@6":     {"US1 move F6\n\nat 3-1", "US1 move F6\n\n(only if it is dry)"},
		"US1 move F6": {
			"US1 move F6 (first wave)", "US1 move F6 (expect 3-1)", "US1 move F6\nDon't worry if I am late.",
			"My orders are below, let me know if anything is wrong:\nUS1 move F6",
			"US1 move F6 (not sure if it is wise)", "US1 (P13) move F6", "US1 move F6 (T21)",
			"US1 move F6 (that gives us 3-1 at least)", "US1 move F6 (postponed from last turn)",
			"US1 move F6\n\nDon't hold it against me if I messed up!",
		},
	})
}

func TestCellsAreNotLostToTheirColumnsTitle(t *testing.T) {
	checkSpellings(t, lastingGame(), map[string][]string{
		"US1 move F6": inEachSeparator("Unit|From|To\nUS1|F5|F6", "Unit|Move to\nUS1|Caen",
			"Unit|Now|Movement|Order\nUS1|F5|4|move F6"),
		"US1 move F6; 2:US1 move G7": inEachSeparator("Unit|Phase 1|Phase 2\nUS1|F6|G7",
			"Unidad|Fase 1|Fase 2\nUS1|move F6|move G7"),
		"error@5":             inEachSeparator("Unit|Hex\nUS1|F6", "Unit|To\nUS1|Cean"),
		"error@5; error@6":    inEachSeparator("Unit|Now|Next\nUS1|move F6|\nUK7||move D10"),
		"2:UK7 hold; error@5": inEachSeparator("Unit|Movement|Phase 2\nUS1|move F6|\nUK7||hold"),
		"US1 move F6; warning@4": inEachSeparator("Unit|Start hex|Action|End hex\nUS1|F5|move|F6",
			"Unit|Order|End hex\nUS1|move F6|F6", "Unit|Last turn|Order\nUS1|hold|move F6"),
	})
}

// Outlook parts its paragraphs by empty lines in the plain form, and Gmail joins a table's cells by spaces.
func TestTheDoubtsOfTheHTMLFormStand(t *testing.T) {
	for _, c := range []struct{ text, html, want string }{
		{"US2 hold\nUS1 move F6\n\n(only if it is dry)\n\nUK7 hold",
			"US2 hold\nUS1 move F6\n(only if it is dry)\nUK7 hold",
			"US2 hold; UK7 hold; error@5; error@6"},
		{"US1 move F6\nUK7  move D10", "</pre><table><tr><td>US1<td>move F6<td><tr><td>UK7<td><td>move D10</table>",
			"US1 move F6; error@5"},
		{"US1 move F6\nUK7 hold", "US1 move F6UK7 hold", "US1 move F6; UK7 hold"},
	} {
		forms := "--a\n\n" + heading + c.text + "\n--a\nContent-Type: text/html\n\n<pre>" + heading + c.html + "\n--a--"
		if got := mailed("multipart/alternative; boundary=a", forms, ""); got != c.want {
			t.Errorf("%q: got %q, want %q", c.html, got, c.want)
		}
	}
}

func TestHexesInDigitsMakeALineLookLikeAnOrder(t *testing.T) {
	lang := hexGame()
	lang.Name = func(typed string) (string, bool) { return typed, typed == "0303" || typed == "1204" }
	checkSpellings(t, lang, map[string][]string{
		"error@4":              {"0303 -> 1204", "bom 0303", "Gaurds -> 1204"},
		"Guards hold; error@6": {"Guards hold\nNext phase:\nGUARDS move 1204"},
		"Guards move 0303":     {"Guards move 0303\nWe attack as in 1944", "Guards move 0303\nAnn, 1204 Mill Road"},
	})
	const old = heading + "GUARDS hold\nbomb 0303\nRegards,\nAnn\n-----\nGUARDS move 1204"
	if got := mailedIn(lang, "text/plain", old, ""); got != "Guards hold; bomb 0303; error@9" {
		t.Errorf("an old order under a close gives %q", got)
	}
}
