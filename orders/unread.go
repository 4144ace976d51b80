package orders

import (
	"fmt"
	"slices"

	"dday/orders/internal/grammar"
	"dday/orders/internal/salvage"
	"dday/orders/plain"
)

const (
	doesNothing = ` starts with "#", so it does nothing`
	removeMark  = `remove the "#" to give the order`
)

// unread holds the orders that stand where none is read: in a quote, a
// signature or a comment. None is passed over in silence, but how much is made
// of them depends on whether the sheet has others.
type unread struct {
	quoted      *salvage.Entry // the first in a quote
	quotedUnits []string
	misplaced   []Problem
	asked       bool     // a line in doubt is an error
	doubted     *Problem // the first line in doubt that is no error

	inTemplate bool // a quoted one has begun
	atTheTop   int  // orders above it

	filled  []filledIn      // the template's lines that kept their "#"
	blank   map[Verb]bool   // the verbs of those that are not filled in
	waiting map[string]bool // and their units
}

type filledIn struct {
	*salvage.Entry
	unit string
	verb Verb
}

// readDoubtful takes neither reading of a line that has two, and shows both.
func (r *reader) readDoubtful(index int, e salvage.Entry) {
	p := Problem{Line: e.Number, Severity: Error, Rule: r.lex.Rulings.Unreadable,
		Hint: "if you mean it, write it at the top of a reply, after an empty line"}
	units := []string{""}
	switch {
	case e.Kind == salvage.EmptyLine, e.Kind == salvage.HeadingLine && e.Quoted, e.Kind == salvage.EndLine:
		return
	case e.Kind == salvage.OtherLine:
		var ok bool
		if units, ok = r.weighDoubtful(&e, &p); !ok {
			return
		}
	case e.Kind != salvage.HeadingLine && r.EndsMidSentence(index):
		p.Severity, p.Rule = Warning, ""
	}
	p.Message = fmt.Sprintf("%s was not taken: it may be new, or %s", r.secrets.Show(e.Text), r.secrets.Hide(e.Doubt))
	r.unread.asked = r.unread.asked || p.Severity == Error
	if p.Severity == Warning && r.unread.doubted == nil {
		r.unread.doubted = &p
	}
	for _, p.Unit = range units {
		r.problem(p)
	}
}

// weighDoubtful gives the units of a line in doubt, if it is worth asking about.
func (r *reader) weighDoubtful(e *salvage.Entry, p *Problem) (units []string, ok bool) {
	if len(e.Body) > maxLine {
		return nil, false
	}
	reading := r.lex.Read(e)
	r.above = above{end: e.Number, isProse: reading.Sense != salvage.Sound}
	switch {
	case reading.Sense == salvage.Sound && reading.Kind == grammar.If:
		r.blocks.open = append(r.blocks.open, block{line: e.Number, broken: e.Number, first: len(r.sheet.Orders)})
	case reading.Sense == salvage.Sound && reading.Kind == grammar.EndIf && r.blocks.top().broken > 0:
		r.blocks.open = r.blocks.open[:len(r.blocks.open)-1]
	case reading.Sense == salvage.Sound && (len(reading.Subject()) == 0 || !reading.IsForeign()):
		return r.subjects(reading.Subject()), true
	case reading.Sense == salvage.Garbled && len(r.sheet.Problems) < maxListed && len(reading.Units()) > 0:
		return reading.Units(), true
	case reading.Sense >= salvage.Garbled:
		p.Severity, p.Rule = Warning, ""
	case !e.Quoted:
		r.ignore(e.Line)
	}
	return []string{""}, reading.Sense >= salvage.Garbled
}

// readMore reads a line that may be the rest of a message. An order is kept out of it, and is in doubt.
func (r *reader) readMore(index int) {
	e := r.Entries[index]
	switch {
	case r.isOrder(&e):
		e.Kind = salvage.OtherLine
		e.DoubtTail("message")
		r.readDoubtful(index, e)
	case r.follows(&e): // the line above was no part of the message, so nor is this
		r.readLine(index)
	case e.IsRequest():
		r.warn(e.Number, r.secrets.Show(e.Text)+" is taken for the end of the message above it, not for a request",
			"to ask for it, write it after an empty line")
	}
}

// passOver looks at a line that is quoted, or below the signature or the end.
func (r *reader) passOver(index int) {
	e := &r.Entries[index]
	if e.Zone == salvage.InTemplate && e.Kind == salvage.EmptyLine {
		r.readCommentedTitle(index)
		r.noteTemplate(e)
	}
	if e.Zone == salvage.InTemplate && e.Kind == salvage.HeadingLine && !r.unread.inTemplate {
		// What is filled in below is under the template's heading, not under a plan's at the top.
		r.section, r.unread.inTemplate, r.unread.atTheTop = r.sheet.When, true, len(r.sheet.Orders)
		r.title = nil
	}
	if e.Zone == salvage.InReport || e.Kind == salvage.EmptyLine || len(e.Body) > maxLine {
		return
	}
	var reading salvage.Reading
	if e.Kind == salvage.OtherLine {
		reading = r.lex.Read(e)
	}
	isOrder := reading.Sense == salvage.Sound && !reading.IsForeign()
	isForJudge := e.Kind != salvage.OtherLine && e.Kind != salvage.HeadingLine
	switch {
	case e.Quoted && isOrder:
		r.unread.noteQuoted(e, reading.Subject())
	case e.Quoted:
	case isOrder && len(r.unread.misplaced) < maxListed:
		r.unread.misplaced = append(r.unread.misplaced, r.misplaced(e))
	case reading.Sense >= salvage.Garbled, isForJudge && e.Zone == salvage.AfterEnd:
		r.problem(r.misplaced(e))
	default:
		r.ignore(e.Line)
	}
}

func (u *unread) noteQuoted(e *salvage.Entry, units []grammar.Token) {
	if u.quoted == nil {
		u.quoted = e
	}
	for _, unit := range units {
		if unit.Kind == grammar.OwnUnit && unit.Text != All {
			u.quotedUnits = append(u.quotedUnits, unit.Text)
		}
	}
}

func (r *reader) misplaced(e *salvage.Entry) Problem {
	where, hint := `below the signature mark "-- "`, "write orders above the signature"
	if e.Zone == salvage.AfterEnd {
		where, hint = `below "end"`, `move it above "end"`
	}
	message := r.secrets.Show(e.Text) + " is " + where + ", and was not read"
	return Problem{Line: e.Number, Severity: Warning, Message: message, Hint: hint}
}

// noteTemplate looks at a comment of the template, which may have been filled in and kept its "#".
func (r *reader) noteTemplate(e *salvage.Entry) {
	if e.Comment == "" || len(e.Comment) > maxLine {
		return
	}
	u, reading := &r.unread, r.lex.ReadText(e.Comment)
	if len(reading.Subject()) == 0 || reading.Commands[0].Form == nil {
		return
	}
	if u.blank == nil {
		u.blank, u.waiting = map[Verb]bool{}, map[string]bool{}
	}
	unit, verb := reading.Subject()[0].Text, reading.Commands[0].Form.Verb
	if reading.Firm {
		u.filled = append(u.filled, filledIn{e, unit, verb})
	} else if reading.Fault != nil && reading.Fault.Kind == grammar.Incomplete {
		u.blank[verb], u.waiting[unit] = true, true
	}
}

// reviewUnread tells of the orders that were not read. If there are no others, it refuses the text.
func (r *reader) reviewUnread(hasOrders bool) *Refusal {
	u := &r.unread
	for _, p := range u.misplaced {
		if !hasOrders {
			return refuse(p.Line, p.Hint, "%s", p.Message)
		}
		r.problem(p)
	}
	if u.quoted != nil && !hasOrders && !u.asked {
		return noSheet(u.quoted.Number, `write orders above the quote, with no ">" before them`,
			"%s is inside the quote, and only newly written lines are orders", r.secrets.Show(u.quoted.Body))
	}
	ordered := map[string]bool{All: true}
	for _, order := range r.sheet.Orders {
		ordered[order.Unit] = true
	}
	const mostNamed = 8
	leftOut := slices.DeleteFunc(salvage.Unique(u.quotedUnits), func(id string) bool { return ordered[id] })
	if len(leftOut) > mostNamed {
		leftOut = append(leftOut[:mostNamed-1], fmt.Sprintf("%d more", len(leftOut)-mostNamed+1))
	}
	if len(leftOut) > 0 {
		r.warn(u.quoted.Number, "the orders for "+plain.List(leftOut)+" are inside the quote, and were not read",
			"if they should count, write them above the quote")
	}
	r.compareWithTop()
	return r.reviewTemplate(hasOrders, ordered)
}

// compareWithTop asks about an order in the quoted template that differs from one above the quote.
// On a sheet the lower line is the later thought, but here either may be.
func (r *reader) compareWithTop() {
	type slot struct {
		unit  string
		verb  Verb
		phase int
	}
	top := map[slot]Order{}
	for i, order := range r.sheet.Orders {
		at := slot{order.Unit, order.Verb, order.Phase}
		switch other, found := top[at]; {
		case order.Unit == "" || order.If != nil:
		case i < r.unread.atTheTop:
			top[at] = order
		case found && other.String() != order.String():
			r.fail(order.Line, r.secrets.Show(order.String())+" is in the quoted template, and "+
				r.secrets.Show(other.String())+" is above the quote", "send the sheet again with only one of them")
		}
	}
}

// reviewTemplate tells of a template's line that was filled in but kept its "#".
// Its fellows are still blank, which tells it from an example or a draft.
func (r *reader) reviewTemplate(hasOrders bool, ordered map[string]bool) *Refusal {
	u := &r.unread
	for _, line := range u.filled {
		if !u.blank[line.verb] || u.waiting[line.unit] || ordered[line.unit] {
			continue
		}
		message := r.secrets.Show(line.Text) + doesNothing
		if !hasOrders && r.mail {
			return refuse(line.Number, removeMark, "%s", message)
		}
		r.warn(line.Number, message, removeMark)
	}
	return nil
}
