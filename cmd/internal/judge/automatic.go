package judge

import (
	"errors"
	"slices"

	"dday/orders"
)

// Mail that is surely automatic is never a sheet, and never answered (RFC
// 3834). Mail that only seems so is a player's if it says something.

// reconsider settles whether a letter from a player's address is automatic, where that was only suspected.
func (in *intake) reconsider(p *player, l *letter) {
	if l.Suspect == "" || l.damage != nil {
		return
	}
	tries := in.triesSheet(p, l)
	asks := len(l.Letter.Requests()) > 0 || l.Letter.Message() != ""
	switch {
	case tries && p.knows(l.Letter.Heading().Password):
		l.Automatic, l.Bounce = "", nil
	case !tries && !asks:
		l.Automatic = l.Suspect
	}
}

// triesSheet reports whether a letter has new orders, whether or not they can be read.
func (in *intake) triesSheet(p *player, l *letter) bool {
	sheet, err := l.Letter.Sheet(in.view(p).Language())
	if err != nil {
		return !errors.Is(err, orders.ErrNoSheet)
	}
	return !isBlank(sheet)
}

// isBlank reports whether a sheet has no order, no attempt at one, and does not say "no orders".
func isBlank(sheet *orders.Sheet) bool { return hasNoOrder(sheet) && !sheet.Passed }

func hasNoOrder(sheet *orders.Sheet) bool {
	isError := func(p orders.Problem) bool { return p.Severity == orders.Error }
	return len(sheet.Orders) == 0 && !slices.ContainsFunc(sheet.Problems, isError)
}

// tellOfOrders keeps what a player wrote in a mail that is taken for automatic
// from being dropped in silence. The player gets no answer, so no loop can start.
func (in *intake) tellOfOrders(l *letter, from *player) {
	password := l.Letter.Heading().Password
	p := in.desk.find(func(p *player) bool { return p.knows(password) })
	switch {
	case p == nil || from == nil && l.Bounce != nil || in.over():
	case in.triesSheet(p, l):
		in.decide(p.Seat, `%s has new orders and the %s password, but was neither taken nor answered, since %s; `+
			`if the player wrote it, ask for the sheet in another mail; it is kept as %s`,
			l, p.Seat, l.Automatic, l.name())
	case l.Suspect != "" && l.Bounce == nil && !p.Unheard:
		p.Unheard = true
		in.decide(p.Seat, `%s has the %s password and no orders, and was not answered, since %s; `+
			`the player may have written it, so read it: it is kept as %s`, l, p.Seat, l.Automatic, l.name())
	}
}

// mostIdle is how many mails in a row are answered that seem automatic and change nothing.
const mostIdle = 2

// breakLoop withholds the answer to what may be a robot that has the password.
// A day's cap would not stop one that is answered only once a round.
func (x *exchange) breakLoop(before *entry) {
	p := x.player
	changed := p.Sheet != nil && (before == nil || !slices.Equal(contents(before.Sheet), contents(p.Sheet.Sheet)))
	if p.Idle++; x.letter.Suspect == "" || changed {
		p.Idle, p.Unheard = 0, false
	}
	if p.Idle <= mostIdle {
		return
	}
	x.subject, x.requests = "", nil
	x.decide(p.Seat, "%s was not answered: it is one of several that left the %s sheet as it was, "+
		"and may be automatic, since %s; it is kept as %s", x.letter, p.Seat, x.letter.Suspect, x.letter.name())
}
