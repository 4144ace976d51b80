package judge

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"dday/cmd/internal/files"
	"dday/orders"
)

const (
	// toldSilence is how many deadlines a player misses before the moderator hears.
	toldSilence = 2
	// drift is how far a sound clock may be set back.
	drift = time.Hour
	// leap is how far past a deadline a round must be for its clock to be doubted.
	leap = 300 * day
)

// clock keeps a game's deadlines. It says what is due, and writes to nobody.
type clock struct{ *table }

// cause is why a phase is adjudicated.
type cause uint8

const (
	notYet cause = iota
	bySheets
	byDeadline
	byModerator
)

// call opens the phase due for orders.
func (c *clock) call() {
	c.desk.Call = call{Stage: c.stage()}
	for _, p := range c.desk.Players {
		p.Sheet, p.Wait, p.Called, p.Mend, p.Idle = nil, false, "", reprieve{}, 0
		p.Beyond, p.Thread.Changed = orders.When{}, 0
		if c.desk.Reached.Before(c.status.Due) { // no sheet for it can date from before a roll-back
			p.Thread.Reopened = 0
		}
	}
	c.desk.reach(c.status.Due)
	if c.desk.byMail() && !c.over() {
		c.setDeadline(c.fullTime())
	}
}

func (c *clock) setDeadline(deadline time.Time) {
	call := &c.desk.Call
	call.Opened, call.Deadline, call.Reminded = c.now, deadline, c.now
	call.Chase, call.Doubted = time.Time{}, false
	if c.ahead.After(c.now.Add(drift)) { // so that [clock.reset] can tell when a slow clock is put right
		c.desk.Ahead = c.ahead
	}
	for _, p := range c.desk.Players {
		p.Awaited = false
	}
}

// renewDeadline gives the players their full time again, and never less than they had.
func (c *clock) renewDeadline() {
	if c.fullTime().After(c.desk.Call.Deadline) && c.desk.byMail() && !c.over() {
		c.setDeadline(c.fullTime())
	}
}

// fullTime gives the deadline for orders that are asked for now. None falls while a player is away.
func (c *clock) fullTime() time.Time {
	deadline := c.deadline.next(c.now, c.zone)
	for _, p := range c.desk.Players {
		if p.Away.Sub(c.now) <= 2*longestSpan { // or else one of the two was read off a wrong clock
			deadline = later(deadline, p.Away)
		}
	}
	return deadline
}

// cutoff is the last moment at which a sheet can arrive in time.
func (c *clock) cutoff() time.Time { return c.grace.after(c.desk.Call.Deadline.In(c.zone)) }

// ticking reports whether the deadline is in force.
func (c *clock) ticking() bool {
	call := c.desk.Call
	return !call.Deadline.IsZero() && !call.Stalled && !c.leapt() && !c.desk.Paused && !c.over()
}

// leapt reports whether so long has gone by unwatched that the clock is the likelier to be wrong.
func (c *clock) leapt() bool {
	call := c.desk.Call
	return !call.Deadline.IsZero() && c.now.Sub(call.Deadline) > leap && c.now.Sub(call.Chase) > leap
}

// reset undoes what a wrong clock did, and reports whether that moved the
// deadline. Nothing tells a clock that was fast from one that is now slow, so
// the time that it showed is kept, in case it comes back to that.
func (c *clock) reset() (moved bool) {
	c.doubtEnforced()
	c.desk.forgetAfter(c.now.Add(drift))
	call, back := &c.desk.Call, !c.desk.Ahead.IsZero() && !c.now.Before(c.desk.Ahead)
	if back {
		c.desk.Ahead = time.Time{}
	}
	if call.Chase.After(c.fullTime().Add(day)) {
		call.Chase = c.fullTime()
	}
	if call.Opened.After(c.now.Add(drift)) {
		c.desk.Ahead, call.Promised = call.Opened, call.Deadline
	}
	switch {
	case call.Deadline.IsZero() || c.over():
	case back && c.now.After(call.Deadline):
		c.setDeadline(later(c.fullTime(), call.Promised))
		return !c.desk.Paused
	case call.Opened.After(c.fullTime()):
		c.setDeadline(c.fullTime())
		return !c.desk.Paused
	case c.leapt() && !call.Doubted && !c.desk.Paused && !call.Stalled:
		call.Doubted = true
		c.decide("", `by this machine's clock it is %s, long past the deadline, which is therefore not enforced; `+
			`if the clock is right, use "dday extend" or "dday force"`, moment(c.now, c.zone))
	}
	return false
}

// doubtEnforced tells the moderator, once, if the clock has gone back since it sent a phase ahead.
func (c *clock) doubtEnforced() {
	last := c.desk.Enforced
	if !c.now.Before(last.Cutoff) && !c.now.Add(drift).Before(last.At) {
		return
	}
	c.desk.Enforced = enforced{}
	c.decide("", `%s was adjudicated for being overdue when this machine's clock showed %s, but it now shows %s; `+
		`if it was fast then, that phase was played early, and "dday rollback %s %s" reopens it`,
		last.When, moment(last.At, c.zone), moment(c.now, c.zone), c.game.Dir(), last.When)
}

func (c *clock) overdue(at time.Time) bool { return c.ticking() && at.After(c.cutoff()) }

// decidable reports whether the house rules let an overdue phase be adjudicated.
func (c *clock) decidable() bool { return c.silence != keepWaiting || len(c.owing(silent)) == 0 }

// reprieve gives a player whose sheet came in time, but is not ready, the
// grace from its receipt, however late the round that sends that. Mail that
// comes during that grace earns no more, so a forger can't keep a phase open.
func (c *clock) reprieve(p *player, arrived time.Time) {
	until := c.grace.after(c.now.In(c.zone))
	if p.Mend.Resend && p.Mend.Until.After(until) { // the day to send a mail again is not cut short
		return
	}
	if toMend(p) && c.ticking() && !c.overdue(arrived) && c.grace != (Span{}) {
		p.Mend = reprieve{Until: until, Unproven: p.Mend.Unproven}
	}
}

// mending reports whether a player has a reprieve at a moment.
func mending(p *player, at time.Time) bool { return toMend(p) && !at.After(p.Mend.Until) }

func toMend(p *player) bool { return unready(p) || p.Mend.Unproven }

// late reports whether a player's mail, or another's, is to be read only
// after the phase due, however late this round is. No deadline is left for a
// player whom the game has waited for, so all that is in hand from that one is read.
func (c *clock) late(from *player, arrived time.Time) bool {
	return c.overdue(arrived) && c.decidable() && (from == nil || !from.Awaited && !mending(from, arrived))
}

// expired reports whether the deadline sends the phase due ahead now.
func (c *clock) expired() bool {
	menders := c.owing(func(p *player) bool { return mending(p, c.now) })
	return c.complete && c.overdue(c.now) && c.decidable() && len(menders) == 0
}

// allReady reports whether the phase due need not wait for its deadline. It
// does wait for unread mail, which may hold a correction.
func (c *clock) allReady() bool {
	awaited := c.owing(func(p *player) bool { return unready(p) || p.Wait })
	return len(awaited) == 0 && c.complete && !c.desk.Paused
}

// due says whether the phase due is to be adjudicated now, and why.
func (c *clock) due(force *orders.When) cause {
	forced := force != nil && *force == c.status.Due
	switch {
	case c.over():
	case c.allReady():
		return bySheets
	case forced && c.complete:
		return byModerator
	case forced:
		c.result.fail(fmt.Errorf("%s was not adjudicated, since a sheet may be among the mail that could not be read; "+
			"mend that, and force it again", *force))
	case c.expired():
		return byDeadline
	}
	return notYet
}

func (c *clock) miss(p *player) {
	if p.Missed++; p.Missed%toldSilence == 0 {
		c.decide(p.Seat, `%s (%s) has missed %d deadlines in a row; `+
			`see "dday replace", "dday force", "dday pause" and "dday end"`, p.title(), p.Address, p.Missed)
	}
}

// chase lists the players that a game waits for past its deadline, and again
// each time that as long has gone by.
func (c *clock) chase() []*player {
	if !c.overdue(c.now) || c.decidable() || c.now.Before(c.desk.Call.Chase) {
		return nil
	}
	c.desk.Call.Chase = c.fullTime()
	for _, p := range c.owing(silent) {
		c.miss(p)
	}
	return c.owing(silent)
}

// remind lists those due a reminder: one, however many have fallen due since the last round.
func (c *clock) remind() []*player {
	call := &c.desk.Call
	fallenDue := func(span Span) bool {
		at := span.before(call.Deadline.In(c.zone))
		return at.After(call.Reminded) && !at.After(c.now)
	}
	// The last is at the deadline itself, while there is still the grace.
	spans := append(slices.Clone(c.reminders), Span{})
	if !c.ticking() || c.overdue(c.now) || !slices.ContainsFunc(spans, fallenDue) {
		return nil
	}
	call.Reminded = c.now
	return c.owing(unready)
}

// watchPost stops the clock while the mail that asks for a sheet has not gone
// out, or has come back. It reports whether it has now given the full time again.
func (c *clock) watchPost(hasGone func(mail string) bool) (renewed bool) {
	call := &c.desk.Call
	for _, p := range c.owing(toMend) {
		if p.Mend.Receipt != "" && files.Exists(within(c.game.Dir(), queueDir+"/"+p.Mend.Receipt)) {
			if p.Mend.Until = c.grace.after(c.now.In(c.zone)); p.Mend.Resend {
				p.Mend.Until = c.now.Add(day)
			}
		}
	}
	unasked := c.owing(func(p *player) bool { return silent(p) && p.Called != "" && !hasGone(p.Called) })
	switch {
	case len(c.owing(func(p *player) bool { return silent(p) && p.Returned })) > 0:
		call.Stalled = true
	case len(unasked) > 0:
		call.Stalled = call.Stalled || c.now.Sub(call.Opened) >= patience || c.now.After(call.Deadline)
	case call.Stalled:
		call.Stalled = false
		c.renewDeadline()
		return true
	}
	return false
}

// extended reads a length of time, or a date and time, as a new deadline.
func (c *clock) extended(by string) (time.Time, error) {
	const layout = "2006-01-02 15:04"
	from := c.desk.Call.Deadline.In(c.zone)
	if from.Before(c.now) {
		from = c.now.In(c.zone).Truncate(time.Minute)
	}
	span, unread := ParseSpan(by)
	deadline := span.after(from)
	if wall, err := time.Parse(layout, strings.Replace(by, "T", " ", 1)); err == nil {
		deadline = onTheClock(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), c.zone)
		// A deadline that a wrong clock or a slip has set may be brought forward.
		if !c.desk.Ahead.IsZero() || from.After(c.fullTime().AddDate(0, 1, 0)) {
			from = c.now
		}
	} else if unread != nil {
		return time.Time{}, fmt.Errorf(`%w, or a time such as "%s"`, unread, from.AddDate(0, 0, 2).Format(layout))
	}
	if !deadline.After(from) {
		return time.Time{}, fmt.Errorf("the new deadline must be after %s", moment(from, c.zone))
	}
	return deadline, nil
}
