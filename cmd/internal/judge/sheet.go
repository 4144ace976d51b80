package judge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"dday/cmd/internal/game"
	"dday/orders"
	"dday/orders/plain"
)

// receipt is a sheet as it would stand, and what the game makes of it.
type receipt struct {
	sheet    *orders.Sheet
	review   orders.Review
	replaces bool // an earlier sheet
	amends   bool // in part
	dropped  []string
}

// receive checks a sheet, by itself or as an amendment. It changes nothing.
func (in *intake) receive(p *player, sheet *orders.Sheet) receipt {
	view := in.view(p)
	r := receipt{sheet: sheet, replaces: p.Sheet != nil}
	if r.replaces {
		if r.amends = slices.Contains(sheet.Requests, orders.Amend) || isAsBefore(sheet); r.amends {
			r.sheet = amend(p.Sheet.Sheet, sheet, view.Language().Units)
		}
		r.dropped = dropped(p.Sheet.Sheet, r.sheet)
	}
	r.review = view.Check(r.sheet)
	return r
}

// enter makes a checked sheet the one that stands.
func (in *intake) enter(p *player, r receipt, sent time.Time) {
	kept := *r.sheet
	kept.Password, kept.Ignored, kept.Written, kept.Requests = "", nil, nil, nil
	p.Sheet = &entry{
		Sheet: &kept, Sent: sent, Errors: len(problems(r.review, orders.Error)),
		Confirmed: slices.Contains(r.sheet.Requests, orders.Confirm),
	}
	p.Mend.Unproven = false
	if in.desk.Call.Chase.IsZero() { // it is in time
		p.Missed = 0
	}
	in.result.event(Taken, p.Seat, "took the %s sheet for %s: %s", p.Seat, in.status.Due, in.progress(p))
}

// takeSheet deals with a trusted letter that holds a sheet for the phase due.
func (x *exchange) takeSheet(sheet *orders.Sheet) {
	p, sent := x.player, x.letter.sent()
	switch {
	case x.asks(orders.CheckOnly):
		x.result.event(Answered, p.Seat, "checked a sheet for %s", p.Seat)
		x.showCheck(x.receive(p, sheet))
	case !x.owes(p):
		x.refuse("your sheet was not taken", fmt.Errorf("you have no sheet to send in %s", x.status.Due))
	case x.writtenBefore(x.reopened(), p.Thread.Reopened):
		x.refuseSheet(errors.New("it dates from, or answers a mail from, before the game was rolled back; " +
			"if you still want those orders, send them again as a reply to this mail"))
	case p.Sheet != nil && isBlank(sheet) && !x.asks(orders.Amend):
		x.keepSheet()
	case p.Sheet != nil && isAsBefore(sheet) && sheet.Word == "" && sheet.Message == "":
		x.leaveSheet()
	case x.isOlder():
		x.refuse("an older sheet was not taken", errors.New("it is dated "+moment(sent, x.zone)+
			", before the sheet that stands; if you want it after all, send it again as a reply to this mail"))
	default:
		p.Awaited = p.Awaited || silent(p) && x.clock.overdue(x.letter.Arrived) && x.silence == keepWaiting
		r := x.receive(p, sheet)
		x.enter(p, r, sent)
		p.Sheet.Mail = digest(x.letter.ID)
		if x.writtenBefore(x.desk.Call.Changed, p.Thread.Changed) {
			p.Sheet.Outdated, p.Sheet.Confirmed = true, false
		}
		if x.asks(orders.Amend) && p.Mend.crossedBy(x.letter) {
			p.Sheet.Doubted, p.Sheet.Confirmed = true, false
		}
		x.grant()
		x.clock.reprieve(p, x.letter.Arrived)
		x.showReceipt(r)
	}
}

// isOlder reports whether the letter was sent before the sheet that stands.
func (x *exchange) isOlder() bool {
	standing := x.player.Sheet
	return standing != nil && x.letter.sent().Before(standing.Sent.Truncate(time.Second)) // a Date has no fractions
}

// refuseSheet deals with a trusted letter whose orders can't stand.
func (x *exchange) refuseSheet(cause error) {
	x.refuse("your sheet was not taken", cause)
	if x.player.Sheet == nil || x.asks(orders.Amend) || !errors.Is(cause, orders.ErrMayBeChat) {
		x.awaitMending()
	}
}

// awaitMending gives the writer of a refused letter as long to mend it as one
// whose sheet has errors. With the password it also holds the sheet that it
// may have been meant to change; without, it could be anybody's way to stall the game.
func (x *exchange) awaitMending() {
	p, l := x.player, x.letter
	if !x.owes(p) || slices.Contains(l.Letter.Requests(), orders.CheckOnly) || x.isOlder() {
		return
	}
	if p.Sheet != nil && p.knows(l.Letter.Heading().Password) {
		p.Sheet.Doubted, p.Sheet.Confirmed = true, false
	}
	p.Mend.Unproven = p.Sheet.ready()
	x.clock.reprieve(p, l.Arrived)
}

// reopened gives the time of the last roll-back. The first release noted it only as a change.
func (x *exchange) reopened() time.Time {
	if x.desk.Reopened.IsZero() && x.game.Record.IsRolledBack() {
		return x.desk.Call.Changed
	}
	return x.desk.Reopened
}

// keepSheet answers a heading with no orders below it, which is more often a
// thank-you than a wish to have none.
func (x *exchange) keepSheet() {
	x.result.event(Answered, x.player.Seat, "found no orders in a mail from %s", x.player.Seat)
	x.subject = "no orders found"
	x.say(`Your mail has a heading but no orders, so your earlier sheet stands as it was. ` +
		`To withdraw that sheet, reply with the line "no orders".`)
}

// isAsBefore reports whether a sheet says "no changes" in the place of orders.
func isAsBefore(sheet *orders.Sheet) bool { return sheet.AsBefore && hasNoOrder(sheet) }

// leaveSheet answers "no changes" from a player whose sheet stands.
func (x *exchange) leaveSheet() {
	x.result.event(Answered, x.player.Seat, "found no changes in a mail from %s", x.player.Seat)
	x.subject = "no changes"
	x.say(`Your earlier sheet stands as it was. To withdraw it, reply with the line "no orders".`)
	x.grant()
}

// writtenBefore reports whether the letter's writer had not heard of a change
// that the moderator made at some time, and that the mail of some number told
// of. Any clock may be wrong, so times count only if it answers no known mail.
// A time from before the game began is no evidence.
func (x *exchange) writtenBefore(change time.Time, notice int) bool {
	if answered := x.answered(x.player, x.letter); notice > 0 && len(answered) > 0 {
		return !slices.ContainsFunc(answered, func(mail ownMail) bool { return mail.number >= notice })
	}
	before := func(at, limit time.Time) bool { return at.Before(limit) && at.After(x.desk.Began) }
	return before(x.letter.Arrived, change) || before(x.letter.sent(), change.Truncate(time.Second))
}

func problems(review orders.Review, severity orders.Severity) []orders.Problem {
	return where(review.Problems, func(p orders.Problem) bool { return p.Severity == severity })
}

// subject is what an amendment's order takes the place of: all the orders of
// its unit or, if it names none, the same kind of order in the same phase.
type subject struct {
	unit  string
	verb  orders.Verb
	phase int
}

func subjectOf(order orders.Order) subject {
	if order.Unit == "" || order.Unit == orders.All {
		return subject{order.Unit, order.Verb, order.Phase}
	}
	return subject{unit: order.Unit}
}

// viewFor gives the view against which a letter is read. An amendment can
// use the groups of the sheet that it amends.
func (in *intake) viewFor(p *player, l *letter) game.View {
	if p.Sheet == nil || !slices.Contains(l.Letter.Requests(), orders.Amend) {
		return in.view(p)
	}
	return grouped{in.view(p), p.Sheet.Sheet.Groups}
}

type grouped struct {
	game.View
	groups []orders.Group
}

func (g grouped) Language() orders.Language {
	language := g.View.Language()
	language.Remembered = orders.Regroup(language.Remembered, g.groups)
	return language
}

// amend gives the old sheet with the orders of the units that change names
// replaced. They keep their places, since sheet order can settle who gets
// in first. Lines are numbered afresh, as the receipt then shows them.
func amend(old, change *orders.Sheet, units []string) *orders.Sheet {
	changed := map[subject][]orders.Order{}
	for _, order := range change.Orders {
		changed[subjectOf(order)] = append(changed[subjectOf(order)], order)
	}
	merged := *change
	merged.Word, merged.Message = cmp.Or(change.Word, old.Word), cmp.Or(change.Message, old.Message)
	merged.Orders, merged.Problems, merged.Written = nil, nil, nil
	merged.Groups = slices.Clone(old.Groups)
	for _, group := range change.Groups {
		redefined := func(g orders.Group) bool { return plain.Fold(g.Name) == plain.Fold(group.Name) }
		merged.Groups = append(slices.DeleteFunc(merged.Groups, redefined), group)
	}
	add := func(list ...orders.Order) {
		for _, order := range list {
			order.Line = len(merged.Orders) + 1
			merged.Orders = append(merged.Orders, order)
		}
	}
	place := func(s subject) bool {
		list, named := changed[s]
		if add(list...); named {
			changed[s] = nil
		}
		return named
	}
	for _, order := range old.Orders {
		// No amendment can name a misspelt unit, so any one does away with it.
		if s := subjectOf(order); !place(s) && (s.verb != "" || slices.Contains(units, s.unit)) {
			add(order)
		}
	}
	for _, order := range change.Orders {
		place(subjectOf(order))
	}
	for _, problem := range old.Problems {
		_, named := changed[subject{unit: problem.Unit}]
		if problem.Severity == orders.Error && !named && slices.Contains(units, problem.Unit) {
			merged.Problems = append(merged.Problems, problem)
		}
	}
	merged.Problems = append(merged.Problems, change.Problems...)
	for i := range merged.Problems {
		merged.Problems[i].Line = 0
	}
	return &merged
}

// dropped lists what an old sheet has and its successor lacks.
func dropped(old, next *orders.Sheet) []string {
	kept := map[string]bool{}
	for _, line := range contents(next) {
		kept[line] = true
	}
	return slices.DeleteFunc(contents(old), func(line string) bool { return kept[line] })
}

func contents(sheet *orders.Sheet) []string {
	var lines []string
	for _, order := range sheet.Orders {
		lines = append(lines, planned(order.String(), order.Phase, sheet.Phase))
	}
	if sheet.Word != "" {
		lines = append(lines, "your word for the dice, "+sheet.Word)
	}
	if sheet.Message != "" {
		lines = append(lines, "your message: "+sheet.Message)
	}
	return lines
}

func planned(order string, phase, due int) string {
	if phase == due {
		return order
	}
	return fmt.Sprintf("%s (phase %d)", order, phase)
}
