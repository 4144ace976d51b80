package orders

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dday/orders/internal/salvage"
)

// Sheet reads the letter in a game's language. An error is a [*Refusal], and
// refuses the letter whole; it is [ErrNoSheet] if nothing newly written is a
// sheet. The sheet's Side is as typed, for the caller to resolve.
func (l Letter) Sheet(lang Language) (*Sheet, error) {
	lex, fallback := salvage.NewLexicon(lang, l.secrets), l.fallback()
	var readers []*reader
	for _, t := range l.texts {
		r := l.read(t, lex, fallback)
		if t.twin != nil {
			r = reconcile(r, l.read(t.twin, lex, fallback))
		}
		readers = append(readers, r)
	}
	readers = joinTabs(readers)
	chosen, refusal := choose(readers)
	if refusal = l.blameAttachments(chosen, refusal); refusal != nil {
		return nil, refusal
	}
	for _, r := range readers {
		if r != chosen {
			chosen.mention(r)
		}
	}
	chosen.weighCovers(readers)
	for _, part := range l.unread {
		chosen.mentionUnread(part)
	}
	for _, r := range readers {
		if !r.forwarded {
			chosen.sheet.Requests = addRequests(chosen.sheet.Requests, r.sheet.Requests)
			chosen.sheet.Message = cmp.Or(chosen.sheet.Message, r.sheet.Message)
		}
	}
	return chosen.sheet, nil
}

func sameOrders(a, b *Sheet) bool {
	sameOrder := func(a, b Order) bool { return a.Phase == b.Phase && a.String() == b.String() }
	sameGroup := func(a, b Group) bool { return a.String() == b.String() }
	return a.When == b.When && !salvage.Differ(a.Game, b.Game) && !salvage.Differ(a.Side, b.Side) &&
		slices.EqualFunc(a.Orders, b.Orders, sameOrder) && slices.EqualFunc(a.Groups, b.Groups, sameGroup)
}

// reconcile picks between a body's plain and HTML forms. Mail programs break
// or run together the lines of either, so one that reads cleanly is believed.
// Only the HTML keeps a table's columns and the lines' spacing, so where it has the same lines its doubts stand.
func reconcile(first, twin *reader) *reader {
	switch {
	case twin.refusal != nil:
		return first
	case first.refusal != nil, twin.HasTable && !first.HasTable, twin.isCleanerThan(first):
		return twin
	case sameOrders(first.sheet, twin.sheet):
		return first
	case twin.errors() > 0 && twin.hasOrderLinesOf(first):
		return twin
	case first.isCleanerThan(twin):
		return first
	case len(first.sheet.Orders) == 0:
		return twin
	}
	first.refusal = refuse(0, "send the sheet again as plain text",
		"the plain and HTML forms of the message give different orders")
	return first
}

func (r *reader) isCleanerThan(other *reader) bool {
	return r.errors() < other.errors() && len(r.sheet.Orders) >= len(other.sheet.Orders)
}

// hasOrderLinesOf reports whether the text has the words of each line that gave the other an order.
func (r *reader) hasOrderLinesOf(other *reader) bool {
	words := func(e *salvage.Entry) string { return strings.Join(strings.Fields(e.Text), " ") }
	own, ordered := map[string]bool{}, map[int]bool{}
	for i := range r.Entries {
		if e := &r.Entries[i]; e.Zone == salvage.Fresh {
			own[words(e)] = true
		}
	}
	for _, order := range other.sheet.Orders {
		ordered[order.Line] = true
	}
	isMissing := func(e salvage.Entry) bool { return ordered[e.Number] && !own[words(&e)] }
	return !slices.ContainsFunc(other.Entries, isMissing)
}

// standing ranks a text's claim to be the sheet.
func (r *reader) standing() int {
	rank := 0
	switch {
	case r.refusal != nil && r.refusal.noSheet:
		return 0
	case r.given > 0 && (r.firm || r.refusal == nil), r.sheet.Passed, r.Refusal != nil:
		rank = 3
	default: // a heading alone, or lines that can't be read
		return 1
	}
	if r.forwarded {
		rank--
	}
	return rank
}

// choose finds the one text that is the sheet.
func choose(readers []*reader) (*reader, *Refusal) {
	if len(readers) == 0 {
		return nil, noSheet(0, "", "the message is empty")
	}
	best := slices.MaxFunc(readers, func(a, b *reader) int { return a.standing() - b.standing() })
	for _, r := range readers {
		switch {
		case r.standing() < best.standing():
		case r.refusal != nil && r.standing() == 0 && r.refusal.Line == 0:
		case r.refusal != nil:
			return nil, r.placed()
		case !sameOrders(r.sheet, best.sheet):
			return nil, refuse(0, "send only one", "%s and %s hold different sheets", best.source(), r.source())
		}
	}
	if best.refusal != nil {
		return nil, best.placed()
	}
	return best, nil
}

// placed gives the refusal, naming the part of a mail in which its line is.
func (r *reader) placed() *Refusal {
	refusal := *r.refusal
	if r.file+r.tab != "" || r.forwarded {
		refusal.Message += " (in " + r.source() + ")"
	}
	return &refusal
}

// blameAttachments refuses a mail whose orders may be in a file that can't be read.
func (l Letter) blameAttachments(chosen *reader, refusal *Refusal) *Refusal {
	if refusal != nil && !refusal.noSheet || chosen != nil && chosen.standing() > 1 {
		return refusal
	}
	const hint = "write the orders in the message, or attach them as plain text"
	for _, part := range l.unread {
		if part.Document {
			return refuse(0, hint, "%s", l.secrets.Hide(part.whyUnread()))
		}
	}
	if refusal != nil && len(l.unread) > 0 {
		refusal.Message += ", and " + l.secrets.Hide(l.unread[0].whyUnread())
	}
	return refusal
}

func (p Part) whyUnread() string {
	return fmt.Sprintf("%s was not read: %s", origin{file: p.Name, tab: p.Tab}.source(), p.Unread)
}

func (r *reader) mentionUnread(part Part) {
	why := r.secrets.Hide(part.whyUnread())
	if part.Document {
		r.sheet.Problems = append(r.sheet.Problems, Problem{Severity: Warning, Message: why})
	} else {
		r.sheet.Ignored = append(r.sheet.Ignored, Line{Text: "(" + why + ")"})
	}
}

// mention tells the player of a part of the mail that is not the sheet.
func (r *reader) mention(other *reader) {
	s, where := r.sheet, other.source()
	warn := func(message, hint string) {
		s.Problems = append(s.Problems, Problem{Severity: Warning, Message: message, Hint: hint})
	}
	switch {
	case len(s.Problems) > 2*maxListed || len(s.Ignored) > 2*maxListed:
	case other.standing() == r.standing() && other.errors() <= r.errors():
	case len(other.sheet.Orders) > 0 && !sameOrders(s, other.sheet):
		warn("the orders in "+where+" were not read, since "+r.source()+" holds a sheet", "")
	case other.standing() > 0 && other.errors() > 0:
		r.borrowProblems(other)
	case other.standing() > 0 && other.refusal != nil:
		warn(other.placed().Message, other.refusal.Hint)
	case other.isBody() && !other.forwarded:
		for _, ignored := range other.sheet.Ignored {
			s.Ignored = append(s.Ignored, Line{Text: ignored.Text})
		}
	default:
		s.Ignored = append(s.Ignored, Line{Text: "(" + where + " holds no orders)"})
	}
}

func (r *reader) borrowProblems(other *reader) {
	for _, p := range other.sheet.Problems {
		if p.Unit == "" || r.isAside(other) { // a covering note, or a worksheet of notes, may well mention a unit
			p.Severity = Warning
		}
		p.Message = fmt.Sprintf("line %d of %s: %s", p.Line, other.source(), p.Message)
		p.Line, p.Unit = 0, ""
		r.sheet.Problems = append(r.sheet.Problems, p)
	}
}
