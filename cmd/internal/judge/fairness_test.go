package judge

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"dday/cmd/internal/post/posttest"
	"dday/cmd/internal/record"
	"dday/orders"
)

const decade = 3650 * day

// wantMissed checks how many deadlines in a row the Allies and the Germans have missed.
func (c *club) wantMissed(want ...int) {
	c.t.Helper()
	sides := must(c.status(c.dir)).Sides
	if got := []int{sides[0].Missed, sides[1].Missed}; !slices.Equal(got, want) {
		c.t.Errorf("they have missed %v deadlines, want %v", got, want)
	}
}

func (c *club) after(d time.Duration) Result {
	c.t.Helper()
	c.pass(d)
	return c.round()
}

func TestMissedDeadlinesAreCountedInARow(t *testing.T) {
	t.Parallel()
	c := newClub(t, "silence: plans", "moderator: "+moderator)
	c.ask(allied, "US1 move K9") // a sheet with errors is a sheet
	c.after(8 * day)
	c.wantMissed(0, 1)
	c.ask(german, "status")
	c.ask(german, "check\nGE1 hold")
	c.wantMissed(0, 1)
	c.ask(german, "GE1 hold")
	c.wantMissed(0, 0)
	c.check(c.Force(c.dir, secondPhase, func(Result) {})) // the Allies still had time
	c.collect()
	c.wantMissed(0, 0)
	for missed := 1; missed <= 4; missed++ {
		told := strings.Count(decisions(c.after(8*day)), fmt.Sprintf("has missed %d deadlines", missed))
		if c.wantMissed(missed, missed); told != 2*(1-missed%2) {
			t.Errorf("after %d misses the moderator is told of %d players", missed, told)
		}
	}
	c.did(c.Replace(c.dir, "german", "standby@example.org", ""))
	c.wantMissed(4, 0)
	c.ask(allied, "US1 move K9")
	c.wantMissed(0, 0)
}

func TestALateSheetDoesNotWipeOutAMiss(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	for missed := 1; missed <= 2; missed++ {
		c.ask(allied, "no orders")
		c.after(8 * day)
		c.after(day) // too soon to count again
		c.ask(german, "no orders")
		c.wantMissed(0, missed)
	}
	c.ask(german, "no orders")
	c.wantMissed(0, 0)
}

func TestASheetWithErrorsHasTheGraceFromItsReceipt(t *testing.T) {
	t.Parallel()
	for _, mends := range []bool{true, false} {
		c := newClub(t, "silence: plans")
		c.write(allied, "US1 move K9")
		c.pass(8 * day)
		c.write(german, "GE1 move C5")
		c.round()
		c.says(c.first(allied), "with 1 error", "until Tuesday 9 June 2026, 13:02 UTC to mend it", "!report follows")
		c.after(50 * time.Minute)
		c.wantDue(firstPhase)
		want := "K9"
		if mends {
			want = "D3"
			c.ask(allied, "US1 move D3")
		} else {
			c.ask(allied, "US1 move K9") // which earns no more time
			c.wantDue(firstPhase)
			c.after(10 * time.Minute)
		}
		c.wantDue(secondPhase)
		sheets := c.record(record.Phase)[0].Sheets
		if sheets["allied"].Orders[0].Args[0] != want || sheets["german"] != nil {
			t.Errorf("the phase had %+v, and the late German sheet %+v", sheets["allied"], sheets["german"])
		}
	}
}

func TestTheGraceWaitsForAReceiptThatCannotBeSent(t *testing.T) {
	c := newServedClub(t, "silence: plans")
	c.write(allied, "US1 move K9")
	c.pass(8 * day)
	c.servers.Inject(posttest.Fault{At: posttest.SMTPLogin, Do: posttest.Drop})
	c.try()
	c.servers.Mend()
	c.after(day)
	c.says(c.first(allied), "with 1 error")
	c.wantDue(firstPhase)
	c.after(61 * time.Minute)
	c.wantDue(secondPhase)
}

func TestARoundWithAWrongClockDoesNoLastingHarm(t *testing.T) {
	t.Parallel()
	for _, wrong := range []time.Duration{decade, 30 * day, -decade} {
		c := newClub(t, "silence: plans")
		c.after(2 * time.Hour)
		c.write(allied, "no orders")
		c.write(german, "no orders")
		c.after(wrong)
		c.wantDue(secondPhase)
		c.after(-wrong)
		c.wantDue(secondPhase)
		c.says(c.first(german), "clock was wrong", "Deadline: Monday 8 June 2026, 14:02 UTC")
		c.ask(allied, "US1 move D3")
		c.ask(allied, "US1 move D4")
		c.wantStanding("allied", "US1 move D4")
		c.after(8 * day)
		c.wantDue(orders.When{Turn: 3, Phase: 3})
	}
}

func TestAClockThatLeapsEnforcesNoDeadline(t *testing.T) {
	t.Parallel()
	c := newClub(t, "silence: plans")
	c.write(allied, "US1 move D3")
	if got := decisions(c.after(decade)); !strings.Contains(got, "May 2036") || decisions(c.round()) != "" {
		t.Errorf("the moderator should be told once, and was told %q", got)
	}
	c.after(-decade)
	c.wantDue(firstPhase)
	c.wantMissed(0, 0)
	c.ask(german, "GE1 hold")
	c.wantDue(secondPhase)
}

func TestADeadlineFarOffCanBeBroughtForward(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.did(c.Extend(c.dir, "2037-06-06 21:00", ""))
	if _, err := c.Extend(c.dir, "2026-05-01 21:00", ""); err == nil {
		t.Error("a deadline was put in the past")
	}
	c.did(c.Extend(c.dir, "2026-06-06 21:00", ""))
	c.says(c.first(german), "brought the deadline forward to Saturday 6 June 2026")
}

func TestARefusedSheetHasTheGraceFromItsAnswer(t *testing.T) {
	t.Parallel()
	c := newClub(t, "silence: plans")
	c.write(allied, "US1 mvoe D3")
	c.after(8 * day)
	c.says(c.first(allied), "not taken", "mvoe")
	c.after(50 * time.Minute)
	c.wantDue(firstPhase)
	c.ask(allied, "US1 move D3")
	c.wantDue(secondPhase)
	if c.record(record.Phase)[0].Sheets["allied"] == nil {
		t.Error("the phase went ahead without the mended sheet")
	}
}

func TestASheetThatCrossesAnOlderDesksRollBackNeverCounts(t *testing.T) {
	t.Parallel()
	c := newClub(t, "silence: plans")
	stale := c.draft(allied, "US1 move D3")
	c.collide()
	c.across(false, []string{quoting(stale)}, func() {
		c.did(c.RollBack(c.dir, Reversal{To: firstPhase}))
		d := must(readDesk(c.dir))
		d.Reopened = time.Time{}
		c.check(os.WriteFile(within(c.dir, deskName), d.bytes(), 0o600))
	})
	c.round()
	c.says(c.first(allied), "not taken", "before the game was rolled back")
	c.wantStanding("allied")
}

func TestAllThatAnAwaitedPlayerHasSentIsReadBeforeThePhase(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.ask(german, "GE1 hold")
	c.after(8 * day)
	c.write(allied, "US1 move K9")
	c.write(german, "GE1 move C5")
	c.write(allied, "US1 move D3")
	c.round()
	c.wantPlayed("allied", "US1 move D3")
	c.wantPlayed("german", "GE1 hold")
}

func TestADeadlineSetByASlowClockIsNotEnforced(t *testing.T) {
	t.Parallel()
	c := newClub(t, "silence: plans")
	c.pass(2 * day)
	c.write(allied, "no orders")
	c.write(german, "no orders")
	c.now = opening.Add(time.Hour) // as when the machine was turned off
	c.round()
	c.after(10 * day)
	c.wantDue(secondPhase)
	c.says(c.first(german), "clock was wrong", "Deadline: Thursday 18 June 2026")
	c.after(8 * day)
	c.wantDue(orders.When{Turn: 3, Phase: 3})

	c = emptyClub(t)
	c.found(c.dir, skirmishState(t, "overlord"), "allied="+allied, "german="+german)
	c.set(c.dir, "silence: plans")
	c.after(-31 * day)
	c.after(31*day + time.Minute)
	c.wantDue(firstPhase)
	c.says(c.first(german), "clock was wrong", "Deadline: Monday 8 June 2026")
}

func TestOneFastClockElsewhereMovesNoDeadline(t *testing.T) {
	t.Parallel()
	for _, fast := range []struct{ sender, mailbox time.Duration }{{sender: 2 * day}, {mailbox: 2 * day}} {
		c := newClub(t, "silence: plans")
		c.write(german, "no orders")
		d := c.draft(allied, "no orders")
		d.date = d.date.Add(fast.sender)
		c.pass(fast.mailbox)
		c.deliver(quoting(d))
		c.after(-fast.mailbox)
		c.after(8 * day)
		c.wantDue(orders.When{Turn: 3, Phase: 3})
	}
}
