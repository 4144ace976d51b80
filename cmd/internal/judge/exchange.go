package judge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"dday/adjudicate/page"
	"dday/cmd/internal/post"
	"dday/cmd/internal/referee"
	"dday/orders"
	"dday/orders/plain"
)

// A day's answers to one player are capped (RFC 3834, 2), so that two robots
// can't write to each other for ever. A forger lacks the password, and so
// can't use up a player's receipts.
const (
	mostReceipts = 30
	mostAnswers  = 10
)

// exchange is a player's letter, and the answer as it is put together.
type exchange struct {
	*intake
	player   *player
	letter   *letter
	trusted  bool
	requests []orders.Request
	when     orders.When // of its heading, if it has one

	subject  string         // empty if no answer is due
	opening  []page.Block   // what must be read first
	remarks  []page.Block   // what came of its requests
	sections []page.Section // the details
	template bool           // a whole new sheet is wanted, and not just its heading
	ends     func(*player) error
}

func (x *exchange) asks(request orders.Request) bool { return slices.Contains(x.requests, request) }

func (x *exchange) say(remark string) { x.remarks = append(x.remarks, page.Para(remark)) }

// refuse answers a letter that changes nothing.
func (x *exchange) refuse(subject string, cause error) {
	p := x.player
	x.subject, x.template = subject, true
	logged := "it is not a sheet that can stand" // the cause may quote an order
	text := cause.Error()
	if refusal, ok := errors.AsType[*orders.Refusal](cause); !ok {
		logged = text
	} else if refusal.Line > 0 {
		text = fmt.Sprintf("line %d: %s", refusal.Line, text)
	}
	x.result.event(Refused, p.Seat, "refused a mail from %s: %s", p.Seat, logged)
	if other, ok := errors.AsType[*post.OtherServerError](cause); ok {
		x.decide(p.Seat, `%s was refused, though an Authentication-Results header by %s passes it; a sender can `+
			`forge that, but if your provider adds it to all mail, set "dkim: %[2]s" in judge.yaml`,
			x.letter, plain.Clip(other.Server))
	}
	if !strings.HasSuffix(text, "?") { // as a hint may
		text += "."
	}
	x.opening = append(x.opening, page.Para("Nothing in your mail counts, for this reason: "+text))
	if wrong, ok := errors.AsType[*referee.WrongPhase](cause); ok && x.owes(p) {
		x.say(fmt.Sprintf("The sheet for %s is at the end of this mail. Reply with your orders at the top.", wrong.Due))
	}
}

// acknowledge answers a mail with nothing in it for the judge, since its
// writer may believe that it was a sheet.
func (x *exchange) acknowledge(why error) {
	x.result.event(Answered, x.player.Seat, "found no orders in a mail from %s", x.player.Seat)
	x.subject, x.trusted, x.template = "no orders found", false, silent(x.player)
	x.clock.reprieve(x.player, x.letter.Arrived)
	text := "Your mail changes nothing."
	if x.owes(x.player) { // or the hint would be to send a sheet that is not wanted
		text = fmt.Sprintf("Your mail changes nothing (%v).", why)
	}
	x.opening = append(x.opening, page.Para(text+` Reply "help" for what you can write.`))
}

// warnOfStranger writes to the registered address, and never to the stranger.
func (x *exchange) warnOfStranger() {
	x.subject, x.template = "mail from another address was not taken", true
	x.opening = append(x.opening,
		page.Para(fmt.Sprintf("A mail with your password came from %q. "+
			"Only mail from %s counts, so it was not taken.", plain.Clip(x.letter.From), x.player.Address)),
		page.Para("If it was yours, send it again from this address. "+
			"If it was not, or if you have moved, tell the moderator."))
	x.answer()
}

// afterTheEnd lets a player's thanks for the game go unanswered.
func (x *exchange) afterTheEnd(meantSomething bool) {
	if !meantSomething && len(x.requests) == 0 {
		x.result.event(Ignored, x.player.Seat, "%s came after the end of the game", x.letter)
		return
	}
	x.result.event(Answered, x.player.Seat, "told %s that the game is over", x.player.Seat)
	x.subject = "the game is over"
}

// conclude sends the answer, and what else was asked for.
func (x *exchange) conclude() error {
	if x.asks(orders.LastReport) && x.allow() {
		if err := x.letters.resend(x.player, x.letter); err != nil {
			return err
		}
		if len(x.requests) == 1 && len(x.opening)+len(x.remarks) == 0 {
			return nil // the report is the answer
		}
	}
	if x.subject != "" {
		x.answer()
	}
	if x.ends != nil {
		return x.ends(x.player)
	}
	return nil
}

func (x *exchange) answer() {
	if !x.allow() {
		return
	}
	p := x.player
	if x.capped() {
		x.say("You have had as many answers as the judge sends in a day. " +
			"Your sheets will still be taken, but without receipts, until tomorrow.")
	}
	summary := slices.Concat(x.opening, x.remarks)
	if x.ends == nil {
		summary = append(summary, x.letters.standingOf(p)...)
	}
	sections := append([]page.Section{{Blocks: summary}}, x.sections...)
	if x.asks(orders.Status) {
		sections = append(sections, x.letters.statusSections(p, len(x.sections) == 0)...)
	}
	if x.asks(orders.Help) {
		sections = append(sections, helpSection(), x.letters.rulesSection())
	}
	sections = append(sections, x.rulings()...)
	name := x.letters.outbox.writeTo(p, x.letters.short(p, x.subject, sections, x.template, x.letter))
	if !p.Mend.Until.IsZero() {
		p.Mend.Receipt = cmp.Or(p.Mend.Receipt, name)
	}
}

// tally gives the times of the last day's answers that count against this one.
func (x *exchange) tally() (times *[]time.Time, most int) {
	times, most = &x.player.Answers, mostAnswers
	if x.trusted {
		times, most = &x.player.Receipts, mostReceipts
	}
	*times = slices.DeleteFunc(*times, func(at time.Time) bool { return x.now.Sub(at) >= day })
	return times, most
}

func (x *exchange) capped() bool {
	times, most := x.tally()
	return len(*times) >= most
}

// allow counts an answer, if one more may be sent.
func (x *exchange) allow() bool {
	if x.capped() {
		x.result.event(Ignored, x.player.Seat, "no answer to %s, who has had a day's worth", x.player.Seat)
		return false
	}
	times, _ := x.tally()
	*times = append(*times, x.now)
	return true
}
