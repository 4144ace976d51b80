package judge

import (
	"fmt"
	"testing"
	"time"

	"dday/cmd/internal/post/posttest"
)

func TestTheDayToSendAgainRunsFromWhenTheNoticeGoes(t *testing.T) {
	c := correctionFails(t, posttest.Fault{At: posttest.IMAPBody, Do: posttest.Drop, To: "3"})
	c.servers.Inject(posttest.Fault{At: posttest.SMTPLogin, Do: posttest.Drop})
	for range 4 {
		c.pass(4 * day)
		c.try()
	}
	c.servers.Mend()
	c.servers.Inject(posttest.Fault{At: posttest.IMAPBody, Do: posttest.Drop, To: "3"})
	c.round()
	c.says(c.first(allied), "send it again")
	c.after(23 * time.Hour)
	c.wantDue(firstPhase)
	c.after(2 * time.Hour)
	c.wantDue(secondPhase)
}

func TestACorrectionThatIsNeverListedIsAskedForAgain(t *testing.T) {
	c := correctionFails(t,
		posttest.Fault{At: posttest.IMAPEntry, Do: posttest.Omit, To: "3"},
		posttest.Fault{At: posttest.IMAPBody, Do: posttest.Refuse, To: "3"})
	c.try()
	c.pass(8 * day)
	c.round()
	c.wantDue(firstPhase)
	c.says(c.first(moderator), "a mail from allied@example.org (127.0.0.1/INBOX, UID 3)", "or later, can't be fetched")
	c.says(c.first(allied), "send it again")
}

func TestAReplyIsNeverOlderThanItsGame(t *testing.T) {
	for _, shared := range []bool{false, true} {
		c, game := foundedAt(t, opening.Add(2*time.Hour), german, shared)
		c.servers.Inject(posttest.Fault{At: posttest.IMAPLogin, Do: posttest.Refuse})
		c.try()
		c.servers.Mend()
		c.now = opening
		c.write(allied, "US2 move C5")
		c.after(2 * time.Hour)
		c.wantMail(1)
		c.dir = game
		c.wantStanding("allied", "US2 move C5")
	}
}

func TestEachAddressThatBouncesIsToldButOnlyAFewADay(t *testing.T) {
	t.Parallel()
	c := newClub(t, "moderator: "+moderator)
	for n := range mostReturns + 1 {
		address := fmt.Sprintf("other%d@example.net", n)
		c.deliver(notice(address, "failed", "5.1.1", nil))
		if c.after(time.Hour); n < mostReturns {
			c.says(c.first(moderator), "mail to "+address+" has come back")
		}
	}
	c.wantMail(0)
}

func TestABounceInThePlayersOwnNameStopsTheClock(t *testing.T) {
	t.Parallel()
	c := newClub(t, "silence: plans")
	c.deliver("Return-Path: <>\nFrom: " + german + "\nSubject: Undeliverable\n\n" + german + ": 550 5.1.1 who?\n")
	c.after(8 * day)
	c.wantDue(firstPhase)
}
