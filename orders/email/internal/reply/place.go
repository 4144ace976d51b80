package reply

import (
	"slices"
	"strings"

	"dday/orders/plain"
)

// place is where in a mail a line stands.
type place uint8

const (
	inTheOpen place = iota
	inIntro
	underDoubt // under what may be an intro
	inQuote    // behind quote marks, or under an intro
	inReport   // of the judge's, from its mark on
	inTemplate
)

// stretch is a run of lines in one place.
type stretch struct {
	place    place
	from, to int
	cause    string // the line that raised a doubt
	// nested says that the judge's mail is quoted inside another, so that what was typed in it may be old.
	nested bool
	// underOrders says that the sender had written an order in the open before it.
	underOrders bool
}

// surveyor divides a text into stretches, in one pass.
type surveyor struct {
	lines     []line
	history   *History
	stretches []stretch

	written  above
	signed   bool   // "-- " has opened a signature
	unmarked place  // of the lines with no quote marks
	cause    string // of underDoubt
	intros   int

	hasMark bool  // somewhere in the text, or a template's first line
	copies  int   // of the judge's mails, so far
	copy    place // inReport or inTemplate, while in one
	depth   int   // of that copy
	nested  bool
}

func survey(lines []line, h *History) []stretch {
	s := &surveyor{lines: lines, history: h}
	s.hasMark = slices.ContainsFunc(lines, func(l line) bool {
		return isMark(l.Text) || l.depth > 0 && opensTemplate(l.Text)
	})
	for at := 0; at < len(lines); {
		if s.enterCopy(at) || s.copy == inReport && lines[at].depth >= s.depth {
			s.put(at, s.copy)
			at++
		} else {
			at += s.step(at)
		}
	}
	return s.stretches
}

// enterCopy reports whether a mail of the judge's, or its template, comes back at a line.
func (s *surveyor) enterCopy(at int) bool {
	l := &s.lines[at]
	isReturned := l.depth > 0 || s.unmarked == inQuote
	switch {
	case isMark(l.Text):
		s.newCopy(l)
		s.copy = inReport
	case isReturned && opensTemplate(l.Text), s.isTrimmedTemplate(at):
		if s.copy != inReport {
			s.newCopy(l)
		}
		s.copy = inTemplate
	default:
		return false
	}
	if s.depth = l.depth; l.depth == 0 {
		s.unmarked = inQuote
	}
	return true
}

func (s *surveyor) newCopy(l *line) {
	parent := Nobody
	if s.history != nil {
		parent = s.history.parent
	}
	s.nested = s.copies > 0 || parent == Player || parent != Judge && (l.depth > 1 || s.intros > 1)
	s.copies++
}

// isTrimmedTemplate reports whether a quote starts inside the template.
func (s *surveyor) isTrimmedTemplate(at int) bool {
	const reach, fewestComments = 8, 2
	l := &s.lines[at]
	if s.hasMark || s.copies > 0 || l.depth == 0 || at > 0 && s.lines[at-1].place == inQuote {
		return false
	}
	below := s.lines[at:min(len(s.lines), at+reach)]
	if h := s.history; h != nil {
		if !h.template[l.key] || h.parent == Player {
			return false
		}
		_, _, isOwn := h.findSheet(s.lines[at:min(len(s.lines), at+reach*reach)])
		hasBlank := slices.ContainsFunc(below, func(l line) bool { return isComment(l.Text) && h.template[l.key] })
		return !isOwn || hasBlank && h.parent == Judge
	}
	comments := slices.DeleteFunc(slices.Clone(below), func(l line) bool { return !isComment(l.Text) })
	return isGameLine(l.Text) && len(comments) >= fewestComments
}

// step places a line, or the intro that starts at it, and gives how many lines that was.
func (s *surveyor) step(at int) int {
	l := &s.lines[at]
	var in intro
	if !l.follows {
		in = s.written.findIntro(s.lines[at:])
	}
	if in.certainty == certain {
		s.introduce(at, at+in.length)
		return in.length
	}
	here := s.placeOf(l)
	s.put(at, here)
	if here == inTheOpen {
		s.written.add(l.Text)
		s.signed = s.signed || l.Text == "-- "
	}
	if in.certainty == possible {
		s.suspect(at, at+in.length)
	}
	return 1
}

func (s *surveyor) placeOf(l *line) place {
	switch {
	case s.copy == inTemplate && l.depth == s.depth:
		return inTemplate
	case l.depth > 0:
		return inQuote
	}
	return s.unmarked
}

// introduce places the lines of a certain intro.
func (s *surveyor) introduce(from, to int) {
	if s.placeOf(&s.lines[from]) == inTheOpen && startsWithOrder(s.lines[from].Text) {
		s.put(from, inTheOpen) // the reader will say if it can't make out where the order ends
		from++
	}
	for at := from; at < to; at++ {
		s.put(at, inIntro)
	}
	s.copy, s.signed = inTheOpen, false
	s.intros++
	isBare := to < len(s.lines) && s.lines[to].depth == 0 // the intro is quoted, and nothing else is
	switch {
	case s.opensUnmarked(to):
		s.unmarked = inQuote
	case isBare && s.written.orders && s.unmarked == inTheOpen:
		s.unmarked, s.cause = underDoubt, plain.Clip(strings.TrimSpace(s.lines[to-1].Text))
	}
}

// suspect puts in doubt what follows a line that may be an intro.
func (s *surveyor) suspect(from, to int) {
	l := &s.lines[from]
	endsTemplate := l.place == inTemplate && to < len(s.lines) && !isComment(s.lines[to].Text)
	if endsTemplate {
		s.copy = inTheOpen
	}
	if s.opensUnmarked(to) && (endsTemplate || l.place == inTheOpen && !s.signed) {
		s.unmarked, s.cause = underDoubt, plain.Clip(strings.TrimSpace(l.Text))
	}
}

// opensUnmarked reports whether what follows an intro has no quote marks to show where it ends.
func (s *surveyor) opensUnmarked(next int) bool {
	return next < len(s.lines) && s.lines[next-1].depth == 0 && s.lines[next].depth == 0
}

func (s *surveyor) put(at int, p place) {
	s.lines[at].place = p
	if last := len(s.stretches) - 1; last >= 0 && s.stretches[last].place == p && !isMark(s.lines[at].Text) {
		s.stretches[last].to = at + 1
		return
	}
	next := stretch{place: p, from: at, to: at + 1, cause: s.cause, nested: s.nested, underOrders: s.written.orders}
	s.stretches = append(s.stretches, next)
}

func startsWithOrder(text string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	return hasID(first)
}
