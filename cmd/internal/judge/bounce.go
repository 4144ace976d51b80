package judge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"dday/cmd/internal/game"
	"dday/cmd/internal/post"
	"dday/orders/plain"
)

// Mail that did not get through, either way. A player is never played without
// for that: the moderator is told, and the game waits.

// takeBounce reads a notice that a mail of the judge's is late, or has come back.
func (in *intake) takeBounce(l *letter) {
	to, outdated := in.addressees(l)
	cause := strings.TrimSpace(l.Bounce.Status + " " + plain.Clip(l.Bounce.Reason))
	if cause != "" {
		cause = " (" + cause + ")"
	}
	whom := plain.Clip(strings.Join(l.Bounce.Recipients, ", "))
	switch seat, _ := l.answers(); {
	case outdated:
		in.result.event(Ignored, "", "%s is about mail to nobody who plays here", l)
	case l.Bounce.Delayed:
		in.result.event(Ignored, "", "mail to %s is delayed%s; its server is still trying",
			cmp.Or(whom, "a player"), cause)
	case len(to) > 0:
		for _, p := range to {
			in.stopFor(p, cause, l)
		}
	case seat == game.Moderator || l.returnedFrom(in.moderator): // a mail about it would fare no better
		in.result.event(Decision, "", "mail to the moderator has come back%s; see %s", cause, l.name())
	case !in.desk.noteReturn(whom, in.now):
		in.result.event(Ignored, "", "%s says that a mail has come back", l)
	default:
		in.decide("", `mail to %s has come back%s, and the notice names no player; see %s, `+
			`and use "dday pause" if a player has had no report`, cmp.Or(whom, "somebody"), cause, l.name())
	}
}

// mostReturns is how many notices that name no player the moderator hears of in a day.
const mostReturns = 5

// noteReturn reports whether such a notice is to be told: once a day for each
// address, and only a few, since it may be about the mail that told of the last.
func (d *desk) noteReturn(whom string, now time.Time) bool {
	if now.Sub(d.Returned).Abs() >= day {
		d.Returned, d.ReturnedFrom = now, nil
	}
	if slices.Contains(d.ReturnedFrom, whom) || len(d.ReturnedFrom) >= mostReturns {
		return false
	}
	d.ReturnedFrom = append(d.ReturnedFrom, whom)
	return true
}

// addressees finds the players that a notice is about: by the mail that it
// names or, failing that, by address. It is outdated if that mail was another
// game's, or went to an earlier player of the seat.
func (in *intake) addressees(l *letter) (to []*player, outdated bool) {
	mail, named := l.named()
	if !named {
		return where(in.desk.readers(), func(p *player) bool { return l.returnedFrom(p.Address) }), false
	}
	p := in.desk.player(mail.to)
	if mail.token != in.desk.Token || p == nil {
		return nil, mail.token != in.desk.Token
	}
	welcome, _ := parseOwnID(p.Thread.First)
	if p.Address == "" || mail.number < welcome.number {
		return nil, true
	}
	return []*player{p}, false
}

// returnedFrom reports whether a letter is a notice about mail to an address.
func (l *letter) returnedFrom(address string) bool {
	return l.Bounce != nil && slices.Contains(l.Bounce.Recipients, strings.ToLower(address))
}

// stopFor stops the clock for a player whose mail has come back.
func (in *intake) stopFor(p *player, cause string, l *letter) {
	if p.Returned {
		in.result.event(Ignored, p.Seat, "more mail to the %s player has come back", p.Seat)
		return
	}
	p.Returned = true
	effect := ""
	if !in.over() {
		in.desk.Call.Stalled = in.desk.Call.Stalled || in.owes(p) && silent(p)
		effect = ", so no deadline runs while that player's sheet is awaited"
	}
	in.decide(p.Seat, `mail to the %s player (%s) has come back%s%s; see %s, and then "dday resend" or "dday replace"`,
		p.Seat, p.Address, cause, effect, l.name())
}

var errWithheld = errors.New("the judge's mail server won't hand it over")

// takeWithheld deals with a mail of which no more than the header could be
// fetched. It may be a sheet, so whoever may have sent it gets a day from being told
// to send it again, and an earlier sheet of theirs no longer sends the phase ahead.
func (in *intake) takeWithheld(l *letter, from *player) {
	what, arrived := l.String(), moment(l.Arrived, in.zone)
	if place := headerOf(l.Data).Get(post.Undated); place != "" {
		what, arrived = what+" ("+plain.Safe(place[:min(len(place), 200)])+")", arrived+" or later"
	}
	in.decide("", "%s, which arrived on %s, can't be fetched, and the judge goes on without it; "+
		`in a mail program, save it for "dday deliver" if it matters, and delete it`, what, arrived)
	for _, p := range in.desk.readers() {
		overtaken := p.Sheet != nil && p.Sheet.Sent.After(l.Arrived)
		if l.From != "" && p != from || !in.owes(p) || overtaken {
			continue
		}
		if p.Sheet != nil {
			p.Sheet.Doubted, p.Sheet.Confirmed = true, false
		}
		p.Mend = reprieve{Until: in.now.Add(day), Resend: true}
		text := fmt.Sprintf("A mail that arrived on %s can't be read: %v. If it was yours, send it again.",
			arrived, errWithheld)
		if p.Draw > 0 {
			p.Draw, text = 0, text+" It may have withdrawn your offer of a draw, so that has lapsed."
		}
		p.Mend.Receipt = in.letters.notify(p, "a mail could not be read", text)
	}
}

// crossedBy reports whether a letter came before its writer was asked to send a lost mail again.
func (r reprieve) crossedBy(l *letter) bool { return r.Resend && !l.Arrived.After(r.Until.Add(-day)) }
