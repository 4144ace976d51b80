package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dday/cmd/internal/game"
	"dday/cmd/internal/referee"
	"dday/orders"
)

// offerLife is how many reports it takes for an offer of a draw, or an
// unconfirmed resignation, to lapse. With one, an offer on the last sheet of
// a phase would be gone before anyone saw it.
const offerLife = 2

// changesSomething tells the requests that need the password from those whose
// answers, going only to the registered address, can do no harm.
func changesSomething(request orders.Request) bool {
	harmless := []orders.Request{orders.Help, orders.Status, orders.LastReport, orders.CheckOnly, orders.Amend}
	kind, _ := request.Split()
	return !slices.Contains(harmless, kind) && kind != orders.Rules && kind != orders.Rule
}

// buildsOnEarlier tells the requests that must wait for unread mail. That may
// hold the sheet to be amended, or the withdrawal of the offer to be agreed to.
func buildsOnEarlier(request orders.Request) bool {
	return request == orders.Amend || request == orders.Draw
}

func mayEnd(request orders.Request) bool {
	return request == orders.Draw || request == orders.Resign || request == orders.ConfirmResign
}

// takeRequests deals with a letter that holds requests or a message, and no sheet.
func (x *exchange) takeRequests() {
	p := x.player
	x.result.event(Answered, p.Seat, "answered a request from %s", p.Seat)
	if x.subject = "your request"; x.asks(orders.CheckOnly) || x.asks(orders.Amend) {
		x.say("Your mail holds no orders to check or amend, so your sheet is as it was.")
	}
	if x.asks(orders.CheckOnly) {
		return
	}
	if x.grant() && x.letter.Letter.Message() != "" {
		if p.Message != "" {
			x.say("This takes the place of your earlier message: " + p.Message)
		}
		p.Message = x.letter.Letter.Message()
		x.say("Your message will go out with the next report: " + p.Message)
	}
}

// grant carries out a trusted letter's requests, unless later ones have overtaken it.
func (x *exchange) grant() bool {
	p, sent := x.player, x.letter.sent()
	x.relay() // words are never overtaken
	asked := where(x.requests, func(r orders.Request) bool {
		kind, _ := r.Split()
		return changesSomething(r) && kind != orders.Tell && kind != orders.ToModerator
	})
	if len(asked) > 0 && sent.Before(p.Asked) {
		x.say("Your mail is older than your last request, so what it asks was not done. Ask again if you want it.")
		return false
	}
	if slices.ContainsFunc(asked, mayEnd) && x.writtenBefore(x.reopened(), p.Thread.Reopened) {
		x.say("Your mail dates from, or answers a mail from, before the game was rolled back, " +
			"so what it asks was not done. If you still want it, ask again in a reply to this mail.")
		return false
	}
	resigning := p.Resign > 0 // before this letter: one mail can't both ask and confirm
	for _, request := range asked {
		p.Asked = sent
		switch kind, argument := request.Split(); kind {
		case orders.Away:
			x.say(x.goAway(argument))
		case orders.Confirm, orders.Wait, orders.NoWait:
			x.say(x.grantForPhase(request))
		case orders.Draw:
			x.say(x.offerDraw())
		case orders.NoDraw:
			x.say(x.withdrawOffer())
		case orders.Resign, orders.ConfirmResign:
			if resigning && request == orders.ConfirmResign {
				x.ends = x.resign
				x.say("You have resigned.")
				continue
			}
			p.Resign = offerLife
			x.subject = "confirm that you resign"
			x.say(`You have not resigned yet. To do so, reply with the line "confirm resign". Otherwise play on.`)
		}
	}
	return true
}

// grantForPhase serves the requests that mean something in one phase only.
func (x *exchange) grantForPhase(request orders.Request) string {
	p := x.player
	switch {
	case x.when != (orders.When{}) && x.when != x.status.Due:
		return fmt.Sprintf("Your %q is for %s, but %s is due, so it does nothing.", request, x.when, x.status.Due)
	case !x.owes(p):
		return fmt.Sprintf("You have no sheet to send in %s, so %q does nothing.", x.status.Due, request)
	case request != orders.Confirm:
		p.Wait = request == orders.Wait
		if !p.Wait {
			return "The judge will not wait for the deadline on your account."
		}
		return ""
	case p.Sheet == nil:
		return "You have sent no sheet for this phase, so there is nothing to confirm."
	case x.letter.sent().Before(p.Sheet.Sent):
		return `Your "confirm" is older than the sheet that stands, so it does nothing.`
	case x.writtenBefore(x.desk.Call.Changed, p.Thread.Changed):
		return `Your "confirm" came before the moderator changed the position, so it does nothing.`
	}
	p.Sheet.Confirmed = true
	return ""
}

func (x *exchange) offerDraw() string {
	p, readers := x.player, x.desk.readers()
	if len(readers) < 2 {
		return "The computer agrees to no draw. You can resign, or ask the moderator to end the game."
	}
	renewed := p.Draw > 0
	p.Draw = offerLife
	if !slices.ContainsFunc(readers, func(other *player) bool { return other.Draw == 0 }) {
		x.ends = func(*player) error {
			return x.end(referee.Ending{Winner: referee.Draw, Reason: "The players have agreed a draw."})
		}
		return "Every player has now agreed to a draw."
	}
	if !renewed {
		x.tellOthers("a draw is offered")
	}
	return "The other players have been told that you offer a draw."
}

func (x *exchange) withdrawOffer() string {
	if p := x.player; p.Draw > 0 {
		p.Draw = 0
		x.tellOthers("the offer of a draw is withdrawn", p.opener()+" no longer offers a draw.")
	}
	return "You have no offer of a draw standing."
}

// tellOthers writes to the other players, but not so often as to fill their mailboxes.
func (x *exchange) tellOthers(subject string, notices ...string) {
	for _, other := range x.desk.readers() {
		if other != x.player && !x.capped() {
			x.letters.notify(other, subject, notices...)
		}
	}
}

// lapse counts a report against each offer, and gives the notices of those that end.
func (d *desk) lapse() (notices []string) {
	for _, p := range d.Players {
		if p.Draw == 1 {
			notices = append(notices, p.opener()+"'s offer of a draw has lapsed.")
		}
		if p.Resign == 1 {
			p.Private = append(p.Private, "You did not confirm that you resign, so that request has lapsed.")
		}
		p.Draw, p.Resign = max(p.Draw-1, 0), max(p.Resign-1, 0)
	}
	return notices
}

// resign ends the game if that leaves one side or none in it. Otherwise the
// computer takes the seat, so that the rest can play on.
func (in *intake) resign(p *player) error {
	reason := p.opener() + " has resigned."
	var sides []string
	for _, other := range in.desk.Players {
		stays := other != p && (other.Address != "" || side(other.Seat) != side(p.Seat))
		if stays && !slices.Contains(sides, side(other.Seat)) {
			sides = append(sides, side(other.Seat))
		}
	}
	switch {
	case len(sides) == 1 && sides[0] != side(p.Seat):
		return in.end(referee.Ending{Winner: sides[0], Reason: reason})
	case len(in.desk.readers()) == 1:
		return in.end(referee.Ending{Winner: referee.Nobody, Reason: reason})
	}
	in.decide(p.Seat, `%s has resigned, and the computer plays the seat; `+
		`"dday replace" gives it to somebody else`, p.title())
	reason += " The computer plays that seat now."
	return cmp.Or(in.desk.seat(p.Seat, Computer, nil), in.letters.proclaim("a player has resigned", reason))
}

// side gives the side of a seat: those that share one are named SIDE-1, SIDE-2 and so on.
func side(seat game.Seat) string {
	if name, shared := strings.CutSuffix(strings.TrimRight(string(seat), "0123456789"), "-"); shared {
		return name
	}
	return string(seat)
}

// end ends the game other than by its rules, and tells the players.
func (in *intake) end(ending referee.Ending) error {
	outcome, err := in.game.End(ending)
	if err != nil {
		return err
	}
	return in.letters.announce(outcome, "", nil)
}
