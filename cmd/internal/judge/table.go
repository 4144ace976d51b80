package judge

import (
	"fmt"
	"slices"
	"time"

	"dday/cmd/internal/driver"
	"dday/cmd/internal/game"
	"dday/cmd/internal/referee"
	"dday/orders/plain"
)

// table is one game, locked, as the judge's [intake], [clock] and [letters]
// all see it. Nothing done at a table reaches the disk or a player before the commit.
type table struct {
	Judge
	settings
	game   *driver.Game
	desk   *desk
	now    time.Time
	result *Result

	standing *referee.Outcome // the game as it stands
	status   game.Status

	// ahead is a time that has passed by other clocks, or by this one earlier. If it is still to come, now may be slow.
	ahead time.Time
	// complete says that every message that had arrived by now is in hand.
	complete bool
	// held lists the senders whose mail is in hand but can't be read yet; "" if
	// that is not known. Not even a phase that is ready goes ahead without it.
	held []string

	decisions []string // for the moderator's mail
	news      []string // and what needs no decision
	lasting   int      // how many of the result's events can no longer be undone
	failed    error    // what forbids the commit
}

// refresh follows a change to the game.
func (t *table) refresh() (err error) {
	if t.standing, err = t.game.Standing(); err != nil {
		return err
	}
	t.status = t.standing.Status()
	due := t.status.Due
	t.result.Game, t.result.Due, t.result.Winner = t.status.Game, &due, t.status.Winner
	return nil
}

func (t *table) stage() stage {
	return stage{When: t.status.Due, Attempt: t.standing.Attempt, Winner: t.status.Winner}
}

func (t *table) over() bool { return t.status.Winner != "" }

func (t *table) view(p *player) game.View { return t.standing.State.View(p.Seat) }

// owes reports whether a player, other than the computer, acts in the phase due.
func (t *table) owes(p *player) bool { return !p.Computer && slices.Contains(t.status.Owing, p.Seat) }

// owing lists the players who act in the phase due and meet a condition.
func (t *table) owing(match func(*player) bool) []*player {
	return where(t.desk.Players, func(p *player) bool { return t.owes(p) && match(p) })
}

func silent(p *player) bool  { return p.Sheet == nil }
func unready(p *player) bool { return !p.Sheet.ready() }

// decide puts something to the moderator.
func (t *table) decide(seat game.Seat, format string, args ...any) {
	t.result.event(Decision, seat, format, args...)
	t.decisions = append(t.decisions, fmt.Sprintf(format, args...))
}

func (t *table) hold(sender string) { t.held, t.complete = append(t.held, sender), false }

// wholeTurn is false before the first turn, where the sides act one after the other.
func (t *table) wholeTurn() bool { return t.byTurn && t.status.Due.Turn > 0 }

// tellModerator passes on what the moderator should hear of, even with --quiet.
func (t *table) tellModerator(text string) {
	t.result.event(Announced, "", "%s", text)
	t.result.last().News = true
	t.news = append(t.news, plain.Capital(text)+".")
}

func seats(players []*player) (list []game.Seat) {
	for _, p := range players {
		list = append(list, p.Seat)
	}
	return list
}
