package judge

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// takeOut moves overlord out of a league's folder, and gives a function that puts it back.
func (l league) takeOut() (back func()) {
	l.set(l.dir, "address: club@example.org", "silence: plans", "moderator: "+moderator)
	away := filepath.Join(l.t.TempDir(), "overlord")
	l.check(os.Rename(l.game("overlord"), away))
	return func() { l.check(os.Rename(away, l.game("overlord"))) }
}

func TestAnyClueKeepsMailForAGameThatIsOut(t *testing.T) {
	t.Parallel()
	l := newLeague(t, "overlord", "torch")
	back := l.takeOut()
	welcome := l.welcomes["overlord"+allied]
	for _, clue := range []string{
		"\ngame overlord\nside allied\nturn 3 phase 1\nUS2 move C5\n",
		"\npassword " + welcome.password() + "\nstatus\n",
		"Subject: [overlord] now\n\nstatus\n",
		"In-Reply-To: <" + welcome.id + ">\n\nstatus\n",
	} {
		l.deliver("From: " + allied + "\nTo: club@example.org\n" + clue)
		l.after(time.Minute)
		l.wantMail(1)
		l.says(l.first(moderator), "waits in mail/waiting for the game overlord")
	}
	l.deliver("From: " + allied + "\nTo: club@example.org\n\ngame troch\nside allied\nturn 3 phase 1\nUS2 move C5\n")
	l.round()
	l.says(l.first(allied), "[torch]") // a slip in a name is still answered
	back()
	l.round()
	l.wantMail(4)
	l.says(l.first(allied), "[overlord]")
}

func TestABounceThatQuotesNothingReachesAGameThatIsOut(t *testing.T) {
	t.Parallel()
	l := newLeague(t, "overlord", "torch")
	back := l.takeOut()
	l.deliver(notice(german, "failed", "5.1.1", nil))
	l.round()
	if result := l.round(); len(result.Events) > 0 {
		t.Errorf("it is dealt with again: %v", result)
	}
	back()
	l.after(3 * day)
	l.in("overlord").wantDue(firstPhase)
	l.in("torch").wantDue(firstPhase)
	if left := must(os.ReadDir(within(l.dir, waitingDir))); len(left) > 0 {
		t.Errorf("%v still waits", left)
	}
}

func TestTheModeratorHearsThatAFolderHasNoGameLeft(t *testing.T) {
	t.Parallel()
	l := newLeague(t, "overlord")
	back := l.takeOut()
	l.deliver(quoting(l.reply("overlord", allied, "US2 move C5")))
	if result := l.try(); !strings.Contains(result.Troubles[0], "neither a game nor") {
		t.Errorf("got %+v", result)
	}
	l.says(l.first(moderator), "needs your attention")
	back()
	l.round()
	l.in("overlord").wantStanding("allied", "US2 move C5")
}

func TestASheetWaitsForAGameThatIsOutThoughAnotherHasItsName(t *testing.T) {
	t.Parallel()
	l := newLeague(t, "overlord")
	l.found(l.game("rematch"), skirmishState(t, "overlord"), "allied="+allied, "german="+german)
	l.round()
	back := l.takeOut()
	l.deliver(quoting(l.reply("overlord", allied, "US2 move C5")))
	l.round()
	l.wantMail(1)
	back()
	l.round()
	l.in("overlord").wantStanding("allied", "US2 move C5")
}
