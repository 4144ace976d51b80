package judge

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"dday/cmd/internal/game"
	"dday/cmd/internal/post/posttest"
	"dday/cmd/internal/record"
)

func (c *club) wantPlayed(seat game.Seat, order string) {
	c.t.Helper()
	if got := contents(c.record(record.Phase)[0].Sheets[seat]); !slices.Equal(got, []string{order}) {
		c.t.Errorf("the %s sheet that was played has %q, want %q", seat, got, order)
	}
}

// correctionFails has both sheets in the mailbox, and then a correction that can't be fetched.
func correctionFails(t *testing.T, faults ...posttest.Fault) *club {
	c := newServedClub(t, "moderator: "+moderator, "silence: plans")
	c.write(allied, "US1 move D3")
	c.write(german, "GE1 move C5")
	c.write(allied, "US2 move C5")
	for _, fault := range faults {
		c.servers.Inject(fault)
	}
	c.try()
	c.wantDue(firstPhase)
	return c
}

func TestNothingIsAdjudicatedWhileMailIsUnread(t *testing.T) {
	for _, do := range []posttest.Trouble{posttest.Drop, posttest.Refuse} {
		c := correctionFails(t, posttest.Fault{At: posttest.IMAPBody, Do: do, To: "3", Once: true})
		c.says(c.first(german), "sheet received", "!goes ahead now")
		c.round()
		c.wantDue(secondPhase)
		c.wantPlayed("allied", "US2 move C5")
	}
}

func TestAPlayerIsAskedAgainForAMailThatCanNeverBeFetched(t *testing.T) {
	c := correctionFails(t, posttest.Fault{At: posttest.IMAPBody, Do: posttest.Drop, To: "3"})
	c.try()
	c.pass(8 * day) // however late the round, there is time to answer
	c.round()
	c.wantDue(firstPhase)
	c.says(c.first(moderator), "a mail from allied@example.org", "can't be fetched")
	c.says(c.first(allied), "If it was yours, send it again", "a later mail may have changed it")
	c.wantMail(2)
	c.ask(allied, "US2 move C5")
	c.wantPlayed("allied", "US2 move C5")
}

func TestAMailThatCanNeverBeFetchedHoldsUpNoLaterSheet(t *testing.T) {
	c := newServedClub(t, "moderator: "+moderator)
	c.deliver("From: seller@example.net\r\n\r\nBuy\r\n")
	c.servers.Inject(posttest.Fault{At: posttest.IMAPBody, Do: posttest.Drop, To: "1"})
	c.servers.Inject(posttest.Fault{At: posttest.IMAPHeader, Do: posttest.Drop})
	c.write(allied, "US2 move C5")
	c.write(german, "GE1 move C5")
	c.try()
	c.says(c.first(german), "sheet received")
	c.try()
	c.round()
	c.says(c.first(moderator), "a mail, which arrived on Monday 1 June", "can't be fetched")
	c.wantDue(secondPhase)
	c.round()
	c.wantMail(0)
}

// foundedAt makes a game at some time, on a mailbox that has an old mail from a player.
// If that is shared, the club runs the folder round the game.
func foundedAt(t *testing.T, now time.Time, wrote string, shared bool) (c *club, game string) {
	c = emptyClub(t)
	if game = c.dir; shared {
		c.dir = filepath.Dir(game)
	}
	c.servers = posttest.Start(t, posttest.Options{})
	c.servers.Deliver([]byte("From: "+wrote+"\r\n\r\nhelp\r\n"), opening.Add(-day))
	c.now = now
	c.found(game, skirmishState(t, "overlord"), "allied="+allied, "german="+german)
	c.set(c.dir, c.servers.YAML)
	return c, game
}

func TestRepliesCountThoughTheGameWasMadeByAFastClock(t *testing.T) {
	for _, fast := range []string{"new", "new, and the first round", "new, and the cursor is lost"} {
		for _, shared := range []bool{false, true} {
			c, game := foundedAt(t, opening.AddDate(1, 0, 0), allied, shared)
			if !strings.Contains(fast, "round") {
				c.now = opening
			}
			c.round()
			c.wantMail(2) // the old mail is left alone
			if c.now = opening; strings.Contains(fast, "lost") {
				c.check(os.Remove(within(c.dir, cursorName)))
			}
			c.write(allied, "US2 move C5")
			c.round()
			c.dir = game
			c.wantStanding("allied", "US2 move C5")
		}
	}
}

func TestDKIMGoesByArrivalOrByTheServersWord(t *testing.T) {
	t.Parallel()
	c := newClub(t, "dkim: yes")
	signed := func(text string) string {
		data := []byte(quoting(c.draft(allied, text)))
		return string(posttest.SignUntil(t, data, "example.org", c.now.Add(time.Hour)))
	}
	c.deliver(signed("US1 move D3"))
	c.pass(day)
	c.round()
	c.wantStanding("allied", "US1 move D3")
	for setting, standing := range map[string]bool{"yes": false, "mx.example.com": false, "server": true} {
		const passed = "Authentication-Results: dkim=pass (signature was verified) header.d=example.org\r\n"
		c.set(c.dir, "dkim: "+setting)
		c.deliver(passed + signed("US2 move C5") + "> Scanned\r\n")
		c.round()
		c.says(c.first(allied), map[bool]string{true: "sheet received", false: "not taken"}[standing])
	}
}

func TestTheModeratorIsToldWhichServerWouldVouch(t *testing.T) {
	t.Parallel()
	const results = "Authentication-Results: bimi.example.net; bimi=skipped\r\n" +
		"Authentication-Results: verifier.example.net; dkim=pass header.d=example.org\r\n"
	c := newClub(t, "dkim: server", "moderator: "+moderator)
	c.deliver(results + quoting(c.draft(allied, "US2 move C5")))
	c.round()
	c.says(c.first(allied), "not taken")
	c.says(c.first(moderator), `set "dkim: verifier.example.net"`)
	c.set(c.dir, "dkim: verifier.example.net")
	c.deliver(results + quoting(c.draft(allied, "US2 move C5")))
	c.round()
	c.wantStanding("allied", "US2 move C5")
}

// notice is a delivery status notification (RFC 3464), which may quote a mail's header.
func notice(to, action, status string, quoted *mailed) string {
	text := fmt.Sprintf(`Return-Path: <>
From: MAILER-DAEMON@example.org
Subject: Delivery status
Content-Type: multipart/report; report-type=delivery-status; boundary=b

--b
Content-Type: message/delivery-status

Reporting-MTA: dns; mail.example.org

Final-Recipient: rfc822; %s
Action: %s
Status: %s

`, to, action, status)
	if quoted != nil {
		header, _, _ := strings.Cut(string(quoted.data), "\r\n\r\n")
		text += "--b\nContent-Type: text/rfc822-headers\n\n" + header + "\n\n"
	}
	return text + "--b--\n"
}

func TestABounceStopsTheClockAndADelayDoesNotHideIt(t *testing.T) {
	t.Parallel()
	for _, quotes := range []bool{true, false} {
		c := newClub(t, "silence: plans", "moderator: "+moderator)
		var quoted *mailed
		if quotes {
			quoted = c.last(german)
		}
		c.write(allied, "US2 move C5")
		c.deliver(notice(german, "delayed", "4.4.1", quoted))
		if result := c.round(); result.Attention || len(c.news(moderator)) > 0 {
			t.Errorf("a delay is put to the moderator: %v", result)
		}
		c.pass(8 * day) // it comes after the deadline, but before the round
		c.deliver(notice(german, "failed", "5.1.1", quoted))
		c.round()
		c.says(c.first(moderator), "mail to the german player (german@example.org) has come back (5.1.1", "no deadline")
		c.pass(8 * day)
		c.round()
		c.wantDue(firstPhase)

		c.did(c.Resend(c.dir, "german"))
		c.round()
		c.says(c.first(german), "the time for orders starts again")
		c.pass(8 * day)
		c.round()
		c.wantDue(secondPhase)
	}
}

func TestEachPlayersBounceIsToldButNotAFormerPlayers(t *testing.T) {
	t.Parallel()
	c := newClub(t, "moderator: "+moderator)
	welcome := c.last(german)
	c.deliver(notice(allied, "failed", "5.1.1", c.last(allied)))
	c.deliver(notice("forwarded@example.net", "failed", "5.1.1", welcome))
	c.round()
	c.says(c.first(moderator), "mail to the allied player", "mail to the german player")

	c.did(c.Replace(c.dir, "german", "new@example.org", ""))
	c.ask(allied, "status") // so mail does reach that player
	c.pass(time.Minute)
	c.deliver(notice(german, "failed", "5.1.1", welcome))
	if result := c.round(); result.Attention || must(readDesk(c.dir)).Call.Stalled {
		t.Errorf("the clock is still stopped, or the moderator is bothered: %v", result)
	}
}

func TestBouncesThatNameNoPlayerAreToldAndMakeNoLoop(t *testing.T) {
	t.Parallel()
	c := newClub(t, "moderator: "+moderator)
	c.deliver(notice("other@example.net", "failed", "5.1.1", nil))
	c.round()
	told := c.first(moderator)
	c.says(told, "mail to other@example.net has come back")
	c.pass(time.Minute)
	c.deliver(notice(moderator, "failed", "5.1.1", told))
	c.deliver(notice("other@example.net", "failed", "5.1.1", nil))
	if !strings.Contains(decisions(c.round()), "mail to the moderator has come back") {
		t.Error("nothing is printed")
	}
	c.wantMail(0)
}

func TestABounceThatQuotesNothingStopsEachOfThePlayersGames(t *testing.T) {
	t.Parallel()
	l := newLeague(t, "overlord", "torch")
	l.deliver(notice(german, "failed", "5.1.1", nil))
	l.round()
	l.pass(3 * day)
	l.round()
	l.in("overlord").wantDue(firstPhase)
	l.in("torch").wantDue(firstPhase)
}

func TestMailRefusedOnTheJudgesAccountIsKeptAndTheModeratorTold(t *testing.T) {
	c := newServedClub(t, "moderator: "+moderator)
	const reply = "550 Daily sending quota exceeded"
	c.servers.Inject(posttest.Fault{At: posttest.SMTPText, Do: posttest.Refuse, Reply: reply})
	c.write(allied, "US2 move C5")
	if !c.try().Attention {
		t.Error("nothing is printed")
	}
	c.wantMail(0)
	c.servers.Mend()
	c.round()
	c.says(c.first(allied), "sheet received")
	c.says(c.first(moderator), "Daily sending quota exceeded", "the judge's own account", "had no fault")
	c.round()
	c.wantMail(0)
}

func TestFaultsAreMailedToTheModeratorOnceADay(t *testing.T) {
	for fault, spoil := range map[string]func(c *club, game string){
		"logging in as judge@example.org": func(c *club, _ string) {
			c.servers.Inject(posttest.Fault{At: posttest.IMAPLogin, Do: posttest.Refuse})
		},
		"desk.json is damaged": func(c *club, game string) { c.put(within(game, deskName), "{") },
		"judge.yaml:": func(c *club, game string) {
			c.set(game, "remind: [1 day", string(must(os.ReadFile(within(game, settingsName)))), "moderator: none")
		},
		`"slow" is not a choice`: func(c *club, game string) {
			c.set(game, string(must(os.ReadFile(within(game, settingsName)))), "pace: slow")
		},
	} {
		for _, shared := range []bool{false, true} {
			c := newServedClub(t, "moderator: "+moderator)
			game := c.dir
			if shared { // the moderator is named only by the game, as "dday new" has it
				c.dir = filepath.Dir(game)
				c.set(game, "moderator: "+moderator)
				c.set(c.dir, c.servers.YAML)
			}
			spoil(c, game)
			c.try()
			c.says(c.first(moderator), "needs your attention", fault, "!"+posttest.Password)
			c.pass(2 * time.Hour)
			c.try()
			c.wantMail(0)
			c.pass(day)
			c.try()
			c.wantMail(1)
		}
	}
}

func TestSubjectsAreLoggedAsTheyRead(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	c.found(c.dir, skirmishState(t, "St-Lô"), "allied="+allied)
	if told := string(compact(c.round())); !strings.Contains(told, "[St-Lô] welcome") {
		t.Errorf("the round said %s", told)
	}
}

// failSecondFetch runs rounds in which the mailbox's second message can't be had: once, or ever.
func (c *club) failSecondFetch(once bool) {
	c.servers.Inject(posttest.Fault{At: posttest.IMAPBody, Do: posttest.Refuse, To: "2", Once: once})
	for range 3 {
		c.try()
	}
}

func TestAnAmendmentWaitsForTheSheetThatItAmends(t *testing.T) {
	for _, once := range []bool{true, false} {
		c := newServedClub(t)
		c.ask(german, "GE1 hold")
		c.write(allied, "US1 move D3")
		c.write(allied, "amend\nUS2 move C5")
		c.failSecondFetch(once)
		if !once {
			c.wantDue(firstPhase)
			c.says(c.first(allied), "send it again")
			c.ask(allied, "amend\nUS1 move D3")
		}
		if got := contents(c.record(record.Phase)[0].Sheets["allied"]); len(got) != 2 {
			t.Errorf("the sheet that was played has %q", got)
		}
	}
}

func TestNoDrawIsAgreedWhileItsWithdrawalIsUnread(t *testing.T) {
	for _, once := range []bool{true, false} {
		c := newServedClub(t)
		c.ask(allied, "draw")
		c.write(allied, "no draw")
		c.write(german, "draw")
		c.failSecondFetch(once)
		c.says(c.last(allied), "A draw is offered by german")
	}
}

func TestAReplyDoesNotCutShortTheDayToSendAMailAgain(t *testing.T) {
	c := newServedClub(t, "silence: plans")
	c.pass(7*day - time.Hour)
	c.write(allied, "US1 move D3")
	c.servers.Inject(posttest.Fault{At: posttest.IMAPBody, Do: posttest.Refuse, To: "1"})
	for range 3 {
		c.try()
	}
	c.ask(allied, "Oh dear. I will send it again tonight.")
	c.after(23 * time.Hour)
	c.wantDue(firstPhase)
	c.after(2 * time.Hour)
	c.wantDue(secondPhase)
}

func TestADamagedDeskHidesNoBounceFromAnyGame(t *testing.T) {
	t.Parallel()
	l := newLeague(t, "overlord", "torch")
	path := within(l.game("torch"), deskName)
	whole := string(must(os.ReadFile(path)))
	l.put(path, "")
	l.deliver(notice(german, "failed", "5.1.1", nil))
	l.try()
	l.pass(3 * day)
	if told := decisions(l.try()); told != "" {
		t.Errorf("the moderator was told %q", told)
	}
	l.in("overlord").wantDue(firstPhase)
	l.put(path, whole)
	l.round()
	l.in("torch").wantDue(firstPhase)
}
