package judge

import (
	"strings"
	"testing"
	"time"

	"dday/cmd/internal/driver"
	"dday/cmd/internal/folder"
	"dday/cmd/internal/post/posttest"
	"dday/cmd/internal/record"
	"dday/orders"
)

func TestMailThatCrossesACorrectionMustBeConfirmed(t *testing.T) {
	t.Parallel()
	for _, delayed := range []bool{false, true} {
		c := newClub(t)
		c.collide()
		mails := []string{quoting(c.draft(allied, "confirm\nUS1 hold")), quoting(c.draft(allied, "confirm"))}
		c.across(delayed, mails, func() { c.did(c.Correct(c.dir, c.edited("state.yaml", "at: D8", "at: D7"), "")) })
		c.ask(german, "no orders")
		c.says(c.first(allied), "was written before the moderator changed the position")
		c.wantDue(secondPhase)
		c.ask(allied, "confirm")
		c.wantDue(orders.When{Turn: 3, Phase: 3})
	}
}

// across has mail that is written already arrive before a change, or after it.
func (c *club) across(delayed bool, mails []string, change func()) {
	if c.pass(time.Minute); delayed {
		change()
		c.pass(time.Minute)
	}
	for _, mail := range mails {
		c.deliver(mail)
	}
	if c.pass(time.Minute); !delayed {
		change()
	}
}

func TestASheetWrittenBeforeARollBackNeverCounts(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ delayed, again bool }{{false, false}, {true, false}, {false, true}, {true, true}} {
		c := newClub(t, "silence: plans")
		stale := c.draft(allied, "US1 move D3")
		if c.collide(); test.again {
			stale = c.draft(allied, "US1 move D3")
		}
		back := Reversal{To: firstPhase, Again: test.again}
		c.across(test.delayed, []string{quoting(stale)}, func() { c.did(c.RollBack(c.dir, back)) })
		c.round()
		c.says(c.first(allied), "not taken", "before the game was rolled back")
		c.wantStanding("allied")

		slow := c.draft(allied, "US1 move D4")
		slow.date = opening.Add(time.Second) // but it answers a later mail
		c.deliver(quoting(slow))
		c.round()
		c.wantStanding("allied", "US1 move D4")
	}
}

func TestForceWaitsForMailThatCannotBeFetched(t *testing.T) {
	c := newServedClub(t)
	c.write(allied, "US2 move C5")
	c.servers.Inject(posttest.Fault{At: posttest.IMAPLogin, Do: posttest.Drop})
	var troubles []string
	c.check(c.Force(c.dir, firstPhase, func(r Result) { troubles = r.Troubles }))
	if !strings.Contains(strings.Join(troubles, " "), "turn 3 phase 1 was not adjudicated") {
		t.Errorf("got %q", troubles)
	}
	c.servers.Mend()
	c.check(c.Force(c.dir, firstPhase, func(Result) {}))
	if c.record(record.Phase)[0].Sheets["allied"] == nil {
		t.Error("the phase was forced without the sheet that was in the mailbox")
	}
}

func TestASheetThatAnotherCommandPassedOverIsToldOf(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.ask(allied, "US2 move C5")
	g := must(driver.Open(c.dir, folder.Options{}))
	must(g.Adjudicate(driver.Job{}))
	c.check(g.Commit())
	g.Close()
	const told = "held for side allied, for turn 3 phase 1, was not used"
	if got := decisions(c.round()); !strings.Contains(got, told) {
		t.Errorf("the moderator was told %q", got)
	}
	c.says(c.first(allied), told)
}

func TestAReportSentAgainKeepsItsNotices(t *testing.T) {
	t.Parallel()
	c := newClub(t, "silence: plans")
	c.ask(german, "message Back on Monday")
	c.says(c.ask(german, "message Back on Tuesday"), "the place of your earlier message: Back on Monday")
	c.pass(8 * day)
	c.round()
	c.says(c.ask(allied, "report"), "sent again", "writes: Back on Tuesday", "No sheet came from the german player")
}

func TestAnEnteredSheetsRequestsAreNotDroppedInSilence(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	const sheet = "game overlord\nside german\nturn 3 phase 1\nGE1 move C5\n"
	if _, err := c.Enter(c.dir, "phone.txt", []byte(sheet+"check")); err == nil {
		t.Error("a sheet that was only to be checked was entered")
	}
	c.did(c.Enter(c.dir, "phone.txt", []byte(sheet+"wait\ndraw")))
	c.says(c.first(german), "will wait for the deadline", `"draw" was not acted on`)
	c.ask(allied, "no orders")
	c.wantDue(firstPhase)
}

func TestAWordCanBeAddedToTheSheetThatStands(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.ask(allied, "US2 move C5")
	c.ask(allied, "amend\nno orders\nword pegasus")
	c.wantStanding("allied", "US2 move C5", "your word for the dice, pegasus")
}

func TestAnUnquotedReplyIsFromTheSeatThatItAnswers(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	c.found(c.dir, skirmishState(t, "overlord"), "allied="+allied, "german="+allied)
	c.round()
	for _, welcome := range c.news(allied) {
		d := c.draft(allied, "report")
		d.to = welcome
		c.deliver(unquoted(d))
		c.round()
		c.says(c.first(allied), "sent again", "password "+welcome.password())
	}
}

func TestRollingBackKeepsACorrectionOfThatPhaseAndUndoesLaterOnes(t *testing.T) {
	t.Parallel()
	c := newClub(t, "pace: turn")
	c.did(c.Correct(c.dir, c.edited("state.yaml", "at: D8", "at: D7"), ""))
	c.write(allied, "no orders")
	c.ask(german, "no orders")
	c.did(c.Correct(c.dir, c.edited("state.yaml", "at: C6", "at: C8"), ""))
	c.did(c.RollBack(c.dir, Reversal{To: firstPhase, Again: true}))
	c.says(c.first(german), "adjudicated turn 3 phases 1 to 4 again", "GE1 4-4-4 C6", "GE2 4-4-4 D7")
	c.record(record.RollBack)
}

func TestNothingWrittenBeforeARollBackEndsTheGame(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ first, from, second, lapsed string }{
		{"draw", german, "draw", "offer of a draw has lapsed"},
		{"resign", allied, "confirm resign", "that request has lapsed"},
	} {
		c := newClub(t)
		c.collide()
		c.ask(allied, test.first)
		stale := []string{quoting(c.draft(allied, test.first)), quoting(c.draft(test.from, test.second))}
		c.across(false, stale, func() { c.did(c.RollBack(c.dir, Reversal{To: firstPhase})) })
		c.says(c.first(allied), test.lapsed)
		c.round()
		c.says(c.last(test.from), "before the game was rolled back", "!game is over")
		c.ask(allied, test.first)
		c.ask(test.from, test.second)
		c.says(c.last(german), "the game is over")
	}
}
