package judge

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"dday/cmd/internal/record"
)

var refusedShapes = map[string]func(draft) string{
	"no password":      unquoted,
	"a wrong password": func(d draft) string { return strings.ReplaceAll(quoting(d), d.to.password(), "sesame") },
	"another address":  func(d draft) string { d.from = "ann@work.example.org"; return quoting(d) },
	"a misspelt order": func(d draft) string { d.text = "US1 mvoe D4"; return quoting(d) },
}

func TestEveryRefusalInTimeHasTheGraceFromItsAnswer(t *testing.T) {
	t.Parallel()
	for name, shape := range refusedShapes {
		for _, corrects := range []bool{false, true} {
			t.Run(name, func(t *testing.T) {
				c := newClub(t, "silence: plans")
				if corrects {
					c.ask(allied, "US1 move D3")
				}
				c.deliver(shape(c.draft(allied, "US1 move D4")))
				c.after(8 * day)
				c.says(c.first(allied), "not taken", "to mend it")
				c.after(50 * time.Minute)
				c.ask(allied, "US1 move D4")
				c.wantDue(secondPhase)
				if sheet := c.record(record.Phase)[0].Sheets["allied"]; sheet.Orders[0].Args[0] != "D4" {
					t.Errorf("the phase had %+v", sheet)
				}
			})
		}
	}
}

func TestForgedMailPutsADeadlineOffByOneGraceAtMost(t *testing.T) {
	t.Parallel()
	c := newClub(t, "silence: plans")
	c.pass(7*day + 50*time.Minute)
	for range 3 {
		c.wantDue(firstPhase)
		c.deliver(unquoted(c.draft(allied, "US1 move D4")))
		c.round()
		c.after(25 * time.Minute)
	}
	c.wantDue(secondPhase)
}

func TestOnlyARefusedCorrectionWithThePasswordHoldsTheSheet(t *testing.T) {
	t.Parallel()
	for name, shape := range refusedShapes {
		c := newClub(t)
		c.ask(allied, "US1 move D3")
		c.deliver(shape(c.draft(allied, "amend\nUS1 move D4")))
		if c.ask(german, "GE1 hold"); !strings.Contains(name, "password") {
			c.wantDue(firstPhase)
			c.says(c.last(allied), "a later mail may have changed it")
			c.ask(allied, "confirm")
		}
		c.wantDue(secondPhase)
	}
}

func TestASheetIsDatedByTheMailThatItAnswers(t *testing.T) {
	t.Parallel()
	noDate := regexp.MustCompile(`(?m)^Date:.*\n`)
	for name, shape := range map[string]func(draft) string{
		"a fast clock": func(d draft) string { d.date = d.date.Add(day); return quoting(d) },
		"no date":      func(d draft) string { return noDate.ReplaceAllString(quoting(d), "") },
		"the link":     func(d draft) string { return noDate.ReplaceAllString(byLink(d), "") },
		"its quote": func(d draft) string {
			d.date = d.date.Add(day)
			return threading.ReplaceAllString(quoting(d), "")
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			stale := shape(c.draft(allied, "US1 move D3"))
			c.collide()
			c.across(true, []string{stale}, func() { c.did(c.RollBack(c.dir, Reversal{To: firstPhase})) })
			c.round()
			c.says(c.first(allied), "not taken", "before the game was rolled back")
			c.wantStanding("allied")

			stale = shape(c.draft(allied, "US1 move D4"))
			edited := c.edited("state.yaml", "at: D8", "at: D7")
			c.across(true, []string{stale}, func() { c.did(c.Correct(c.dir, edited, "")) })
			c.round()
			c.says(c.first(allied), "was written before the moderator changed the position")
		})
	}
}

func TestARollBackUnderAFastClockTellsOldSheetsFromNew(t *testing.T) {
	t.Parallel()
	for _, fast := range []time.Duration{30 * time.Minute, 3 * time.Hour} {
		c := newClub(t)
		stale := quoting(c.draft(allied, "US1 move D3"))
		c.collide()
		c.deliver(stale)
		c.pass(fast)
		c.did(c.RollBack(c.dir, Reversal{To: firstPhase}))
		c.pass(-fast)
		c.ask(german, "GE1 hold")
		c.wantStanding("allied")
		c.wantStanding("german", "GE1 hold")
	}
}

func TestARefusalThatEndsInAQuestionHasNoFullStop(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.says(c.ask(allied, "US1 mvoe D4"), `did you mean "move"?`, "!?.")
}

func TestThanksThatNameAUnitHoldNoSheet(t *testing.T) {
	t.Parallel()
	for _, thanks := range []string{"Thanks. I hope US1 makes it.", "Got it. US1 is going to have fun."} {
		c := newClub(t)
		c.ask(allied, "US1 hold")
		c.ask(allied, thanks)
		c.ask(german, "GE1 hold")
		c.wantDue(secondPhase)
	}
}

func TestAnOldMailMayBeAnsweredOnceTheReopenedPhasesArePlayed(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	welcome := c.last(allied)
	c.collide()
	c.did(c.RollBack(c.dir, Reversal{To: firstPhase}))
	for range 2 {
		c.write(allied, "no orders")
		c.ask(german, "no orders")
	}
	d := c.draft(allied, "game overlord\nside allied\nturn 3 phase 3\nUS1 hold")
	d.to = welcome
	c.deliver(quoting(d))
	c.round()
	c.wantStanding("allied", "US1 hold")
}

func TestASlowClockCancelsNoExtensionAndNoAbsence(t *testing.T) {
	t.Parallel()
	for _, slow := range []time.Duration{10 * day, decade} {
		c := newClub(t, "silence: plans")
		c.did(c.Extend(c.dir, "21 days", ""))
		c.after(-slow)
		c.after(slow + time.Hour)
		c.says(c.first(allied), "Deadline: Monday 29 June 2026, 12:00 UTC")

		c = newClub(t, "silence: plans")
		c.ask(allied, "away until 20 June")
		c.after(-slow)
		c.after(slow + time.Hour)
		c.collide()
		c.says(c.last(german), "Deadline: Sunday 21 June 2026")
	}
}

func TestTheModeratorHearsOfAPhaseThatAFastClockPlayed(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ fast, next time.Duration }{
		{7*day + 65*time.Minute, 7*day + 30*time.Minute}, {31 * day, time.Hour}, {200 * day, 9 * day},
	} {
		c := newClub(t, "silence: plans", "moderator: "+moderator)
		c.after(test.fast)
		c.wantDue(secondPhase)
		c.after(test.next - test.fast)
		c.says(c.first(moderator), "turn 3 phase 1 was adjudicated", "played early", "dday rollback")
		if told := decisions(c.round()); told != "" {
			t.Errorf("the moderator was told again: %q", told)
		}
	}
}

func TestTheModeratorHearsOnceOfWordsThatSeemAutomatic(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	for range 2 {
		c.ask(allied, "US1 move D3")
		for _, want := range []bool{true, false, false} {
			c.write(allied, "I am on holiday from Friday.\nPlease cancel the drop.")
			if told := decisions(c.round()); strings.Contains(told, "may have written it") != want {
				t.Errorf("the moderator was told %q", told)
			}
			c.wantMail(0)
		}
	}
}

func TestNoChangesLeavesTheSheetThatStands(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.says(c.ask(german, "No changes."), "sheet received")
	c.ask(allied, "wait\nUS1 move D3")
	c.says(c.ask(allied, "Looks good.\nNo changes.\nAnn"), "stands as it was")
	c.wantStanding("allied", "US1 move D3")
	c.ask(allied, "no changes\nword pegasus")
	c.wantStanding("allied", "US1 move D3", "your word for the dice, pegasus")
	c.ask(allied, "no changes\nno wait")
	c.wantDue(secondPhase)
}

func TestASlowClocksCorrectionFollowsTheSheetThatItNames(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.pass(time.Hour)
	sheet, correction := c.draft(allied, "US1 move D3"), c.draft(allied, "US1 move D4")
	c.deliver(quoting(sheet))
	c.round()
	correction.date = opening.Add(time.Minute)
	c.deliver(quoting(correction))
	c.round()
	c.says(c.first(allied), "an older sheet")
	correction.id = "again@client.example.org"
	c.deliver("In-Reply-To: <" + sheet.id + ">\n" + threading.ReplaceAllString(quoting(correction), ""))
	c.round()
	c.wantStanding("allied", "US1 move D4")
}
