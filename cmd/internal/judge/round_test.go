package judge

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"

	"dday/cmd/internal/record"
	"dday/orders"
)

// league is a folder of games with one mailbox, and the same two players in each.
type league struct {
	*club
	welcomes map[string]*mailed // by game and address
}

func newLeague(t *testing.T, names ...string) league {
	l := league{emptyClub(t), map[string]*mailed{}}
	l.dir = filepath.Dir(l.dir)
	l.set(l.dir, "address: club@example.org", "silence: plans", "deadline: 2 days")
	for _, name := range names {
		l.found(l.game(name), skirmishState(t, name), "allied="+allied, "german="+german)
	}
	l.round()
	for _, m := range l.fresh {
		l.welcomes[subjectTag.FindStringSubmatch(m.subject)[1]+m.to] = m
	}
	return l
}

func (l league) game(name string) string { return filepath.Join(l.dir, name) }

func (l league) in(name string) *club {
	one := *l.club
	one.dir = l.game(name)
	return &one
}

func (l league) reply(name, from, text string) draft {
	d := l.draft(from, text)
	d.to = l.welcomes[name+from]
	return d
}

func TestOneMailboxServesManyGames(t *testing.T) {
	t.Parallel()
	l := newLeague(t, "anvil", "overlord", "torch")
	l.deliver(quoting(l.reply("overlord", allied, "US1 move D3")))
	l.deliver(quoting(l.reply("overlord", german, "no orders")))
	// The heading that was typed outranks the mail that was answered.
	l.deliver(
		quoting(
			l.reply(
				"anvil",
				allied,
				"game Torch\nside allied\nturn 3 phase 1\npassword "+l.welcomes["torch"+allied].password()+"\n"+
					"US2 move C5",
			),
		),
	)
	l.deliver(unquoted(l.reply("torch", german, "status")))
	l.deliver("From: seller@example.net\nTo: club@example.org\nSubject: [torch] Buy now\n\ngame torch\n")
	if result := l.round(); result.Attention {
		t.Errorf("got %+v", result)
	}
	l.wantMail(6)
	l.in("overlord").wantDue(secondPhase)
	l.in("anvil").wantStanding("allied")
	l.in("torch").wantStanding("allied", "US2 move C5")
	for _, m := range l.fresh {
		if strings.Contains(m.text, "Who has sent") && !strings.HasPrefix(m.subject, "[torch]") ||
			!strings.Contains(m.header.Get("From"), "club@example.org") {
			t.Errorf("got %s from %s", m, m.header.Get("From"))
		}
	}
	if kept := must(os.ReadDir(within(l.dir, unclaimedDir))); len(kept) != 1 {
		t.Errorf("%d mails are nobody's, want 1", len(kept))
	}
}

func TestAGamesOwnSettingsOutrankThoseOfItsFolder(t *testing.T) {
	t.Parallel()
	l := newLeague(t, "overlord", "torch")
	l.set(l.game("torch"), "silence: wait")
	l.pass(3 * day)
	l.round()
	l.in("overlord").wantDue(secondPhase)
	l.in("torch").wantDue(firstPhase)
}

func TestARoundOfOneGameReadsItsFoldersMailbox(t *testing.T) {
	t.Parallel()
	l := newLeague(t, "overlord", "torch")
	l.deliver(quoting(l.reply("overlord", allied, "US1 move D3")))
	l.deliver(quoting(l.reply("torch", allied, "US2 move C5")))
	l.pass(3 * day)
	l.in("overlord").round()
	l.in("torch").wantDue(firstPhase)
	l.round()
	for _, name := range []string{"overlord", "torch"} {
		if l.in(name).record(record.Phase)[0].Sheets["allied"] == nil {
			t.Errorf("%s was adjudicated without its sheet", name)
		}
	}
}

func TestABrokenGameHoldsUpNoOtherAndLosesNoMail(t *testing.T) {
	t.Parallel()
	for _, file := range []string{deskName, settingsName, "folder.yaml", "record/0001-start/state.yaml"} {
		t.Run(file, func(t *testing.T) {
			l := newLeague(t, "anvil", "overlord")
			path := within(l.game("anvil"), file)
			whole := string(must(os.ReadFile(path)))
			l.put(path, "{ broken")
			for _, name := range []string{"anvil", "overlord"} {
				l.deliver(quoting(l.reply(name, allied, "US2 move C5")))
				l.deliver(quoting(l.reply(name, german, "GE1 move C5")))
			}
			if result := l.try(); !result.Attention || len(result.Troubles) != 1 ||
				!strings.Contains(result.Troubles[0], path) {
				t.Errorf("got %+v", result)
			}
			l.wantMail(4)
			l.in("overlord").wantDue(secondPhase)

			l.put(path, whole)
			l.pass(3 * day)
			l.round()
			if sheets := l.in("anvil").record(record.Phase)[0].Sheets; len(sheets) != 2 {
				t.Errorf("anvil had the sheets %v", sheets)
			}
		})
	}
}

func TestDeliveredMailKeepsItsTimeOfArrival(t *testing.T) {
	t.Parallel()
	c := newClub(t, "silence: plans", "inbox: elsewhere")
	c.check(
		c.Deliver(
			c.dir,
			strings.NewReader(
				"From allied@example.org Mon Jun  1 12:01:00 2026\n"+quoting(c.draft(allied, "US2 move C5")),
			),
		),
	)
	mbox := filepath.Join(t.TempDir(), "mbox")
	inTime, late := quoting(c.draft(german, "GE1 move C5")), quoting(c.draft(german, "GE1 hold"))
	c.pass(30 * day)
	c.put(
		mbox,
		"From german@example.org Wed Jun  3 12:00:00 2026\n"+inTime+"\nFrom german@example.org Sat Jun 20 "+
			"12:00:00 2026\n"+late,
	)
	if stored, err := c.Import(c.dir, []string{mbox}); stored != 2 || err != nil {
		t.Fatalf("stored %d: %v", stored, err)
	}
	c.round()
	c.says(c.last(allied), "collision")
}

// BenchmarkRound adjudicates many games of Normandy that share a mailbox, each
// with both sheets waiting. The time and the heap for a game should not grow
// with their number.
func BenchmarkRound(b *testing.B) {
	for _, pictures := range []bool{false, true} {
		for _, games := range []int{100, 1000} {
			b.Run(fmt.Sprintf("maps=%t/games=%d", pictures, games), func(b *testing.B) {
				var peak uint64
				for b.Loop() {
					b.StopTimer()
					c := waitingLeague(b, games)
					c.TextOnly = !pictures
					runtime.GC()
					b.StartTimer()
					peak = max(peak, c.measuredRound(games))
				}
				b.ReportMetric(float64(b.Elapsed().Milliseconds())/float64(b.N*games), "ms/game")
				b.ReportMetric(float64(peak)/(1<<20), "peak-heap-MB")
			})
		}
	}
}

// The benchmark's games must stay fit to play, and only a test would notice.
func TestARoundAdjudicatesEveryGameOfALeague(t *testing.T) {
	t.Parallel()
	c := waitingLeague(t, 5)
	c.TextOnly = true
	c.measuredRound(5)
}

// measuredRound gives the most heap, garbage included, that was in use at the end of any game.
func (c *club) measuredRound(games int) (peak uint64) {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	c.Round(c.dir, func(r Result) {
		metrics.Read(heap)
		if peak = max(peak, heap[0].Value.Uint64()); r.Game != "" && *r.Due == (orders.When{Turn: 1, Phase: 2}) {
			games--
		}
	})
	if games != 0 {
		c.t.Fatalf("%d games were not adjudicated", games)
	}
	return peak
}

// waitingLeague copies one game, on the eve of the invasion, for each pair of players.
func waitingLeague(t testing.TB, games int) *club {
	c := emptyClub(t)
	c.found(c.dir, scenarioState("normandy"), "allied="+allied, "german="+german)
	c.round()
	c.ask(german, "no orders")
	c.ask(allied, "no orders")
	c.check(os.RemoveAll(within(c.dir, sentDir)))
	model, d := c.dir, must(readDesk(c.dir))
	sheets := []string{
		quoting(
			c.draft(
				allied,
				"US1 US29 invade Omaha\nUS4 invade Utah\nUK50 invade Gold\nCA3 invade Juno\nUK3 invade Sword",
			),
		),
		quoting(c.draft(german, "hold all")),
	}
	c.dir = t.TempDir()
	c.set(c.dir, "address: club@example.org")
	for i := range games {
		dir := filepath.Join(c.dir, fmt.Sprint("game-", i))
		c.check(os.CopyFS(dir, os.DirFS(model)))
		own := strings.NewReplacer(
			allied,
			fmt.Sprint(i, allied),
			german,
			fmt.Sprint(i, german),
			d.Token,
			fmt.Sprint(d.Token, i),
		)
		c.put(within(dir, deskName), own.Replace(string(d.bytes())))
		for _, sheet := range sheets {
			c.deliver(own.Replace(sheet))
		}
	}
	return c
}

func TestACopyOfAGameInTheFolderIsNeverRun(t *testing.T) {
	t.Parallel()
	for name, played := range map[string]bool{"overlord": true, "renamed": false} {
		t.Run(name, func(t *testing.T) {
			l := newLeague(t, "overlord", "torch")
			l.check(os.CopyFS(l.game("backup"), os.DirFS(l.game("overlord"))))
			if !played {
				l.check(os.Rename(l.game("overlord"), l.game(name)))
			}
			l.deliver(quoting(l.reply("overlord", allied, "US2 move C5")))
			l.pass(3 * day)
			if result := l.try(); !result.Attention ||
				!strings.Contains(strings.Join(result.Troubles, " "), "holds the same game as") {
				t.Errorf("got %+v", result)
			}
			l.in("backup").wantDue(firstPhase)
			l.in("torch").wantDue(secondPhase)
			if got := len(l.in(name).record(record.Phase)) == 1; got != played {
				t.Errorf("the game was played: %t", got)
			}

			l.check(os.RemoveAll(l.game("backup")))
			l.round()
			if l.in(name).record(record.Phase)[0].Sheets["allied"] == nil {
				t.Error("the sheet was lost")
			}
		})
	}
}

func TestASheetWaitsForAGameThatIsOutOfTheFolder(t *testing.T) {
	t.Parallel()
	l := newLeague(t, "overlord", "torch")
	l.set(l.dir, "address: club@example.org", "moderator: "+moderator)
	away := filepath.Join(t.TempDir(), "overlord")
	l.check(os.Rename(l.game("overlord"), away))
	l.deliver(quoting(l.reply("overlord", allied, "US2 move C5")))
	// This one answers the other game's mail.
	heading := "game overlord\nside german\nturn 3 phase 1\npassword " + l.welcomes["overlord"+german].password()
	l.deliver(quoting(l.reply("torch", german, heading+"\nGE1 move C5")))
	l.round()
	l.wantMail(1)
	l.says(l.first(moderator), "a mail from allied@example.org waits", "for the game overlord")
	if result := l.round(); result.Attention {
		t.Errorf("the moderator was told again: %v", result)
	}
	l.check(os.Rename(away, l.game("overlord")))
	l.round()
	l.in("overlord").wantDue(secondPhase)
}
