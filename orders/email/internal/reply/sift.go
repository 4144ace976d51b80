package reply

import (
	"slices"

	"dday/orders"
)

// The other readings of a line that may be new.
const (
	asEarlierMail = "part of an earlier mail, since it follows "
	asQuoted      = "part of the quoted mail, in which it stands"
	asQuoteTail   = "the end of the quoted line above it"
	asOwnSheet    = "part of your earlier mail, which it repeats"
	asRemark      = `a remark, since it has a "#" before it`
)

// sifter settles each line of a text as new, old or in doubt.
type sifter struct {
	lines    []line
	wrapping Wrapping
	history  *History
	// compared says that the text quotes a mail of the judge's that the history holds.
	compared bool
	// firstCopy is the first stretch of the judge's.
	firstCopy stretch
	// lastCopy is the line at which the last of the judge's mails starts; -1 if none does.
	lastCopy int
	// ownQuoted says that one of the player's sheets has come back plainly as a quote.
	ownQuoted bool
	searches  int // for where the report goes on
	// inserts holds, by index, what was typed into a line that is otherwise old.
	inserts map[int][]orders.Line
}

func sift(lines []line, wrapping Wrapping, h *History) []orders.Line {
	s := &sifter{lines: lines, wrapping: wrapping, history: h, lastCopy: -1, inserts: map[int][]orders.Line{}}
	if h != nil {
		s.lookUp()
	}
	stretches := survey(lines, h)
	s.takeStock(stretches)
	for _, st := range stretches {
		s.settle(st)
	}
	sifted := make([]orders.Line, 0, len(lines))
	for i := range lines {
		if l := &lines[i]; i > 0 && !l.Quoted && !lines[i-1].Quoted {
			l.Tail = l.isTailOf(&lines[i-1], wrapping)
		}
		sifted = append(append(sifted, lines[i].Line), s.inserts[i]...)
	}
	return sifted
}

// lookUp finds each line in what the judge sent.
func (s *sifter) lookUp() {
	last := ""
	for i := range s.lines {
		l := &s.lines[i]
		if l.key = keyOf(l.Text); l.key == "" {
			continue
		}
		l.known = s.history.sent.has(l.key)
		l.follows = l.known && s.history.sent.hasInTurn(last, l.key)
		last = s.history.sent.after(last, l.key)
	}
}

func (s *sifter) takeStock(stretches []stretch) {
	const fewest = 2 // lines that follow on, besides the fixed ones
	following := 0
	for _, st := range stretches {
		lines := s.lines[st.from:st.to]
		switch {
		case st.place == inReport, st.place == inTemplate:
			if s.lastCopy < 0 {
				s.firstCopy = st
			}
			s.lastCopy = st.from
			following += count(lines, func(l line) bool { return l.follows && !opensTemplate(l.Text) })
		case st.place == inQuote && s.history != nil:
			_, _, found := s.history.findSheet(lines)
			s.ownQuoted = s.ownQuoted || found
		}
	}
	s.compared = following >= fewest && !s.isAnothers(stretches)
}

// isAnothers reports whether the first template is for a game or a phase that
// the history lacks, although so much of every mail is alike.
func (s *sifter) isAnothers(stretches []stretch) bool {
	at := slices.IndexFunc(stretches, func(st stretch) bool { return st.place == inTemplate })
	if at < 0 {
		return false
	}
	template := s.lines[stretches[at].from:stretches[at].to]
	return slices.ContainsFunc(template[:headingLength(template)], func(l line) bool { return !l.known })
}

func count(lines []line, match func(line) bool) (n int) {
	for _, l := range lines {
		if match(l) {
			n++
		}
	}
	return n
}

func (s *sifter) settle(st stretch) {
	lines := s.lines[st.from:st.to]
	for i := range lines {
		lines[i].Quoted = st.place != inTheOpen
	}
	switch st.place {
	case inTheOpen:
		s.settleTails(st)
		s.settleRepeats(st)
	case underDoubt:
		s.settleDoubt(st)
	case inQuote:
		s.settleQuote(lines)
		s.settleAboveMark(st)
	case inReport:
		s.settleReport(st)
	case inTemplate:
		s.settleTemplate(st)
	}
}

func (s *sifter) answersPlayer() bool { return s.history != nil && s.history.parent == Player }

// isOwn reports whether the player has sent a line's words before.
func (s *sifter) isOwn(l line) bool { return s.history != nil && s.history.received.has(l.key) }

// settleTails finds the ends of quoted lines that were wrapped, and given no quote mark.
func (s *sifter) settleTails(st stretch) {
	if st.from == 0 || s.lines[st.from-1].depth == 0 {
		return
	}
	for at := st.from; at < st.to; at++ {
		l, above := &s.lines[at], &s.lines[at-1]
		mayBeTail := l.isTailOf(above, s.wrapping)
		switch {
		case l.follows && (mayBeTail || !s.history.sent.lines[l.key]):
			l.settleOld()
		case !mayBeTail, above.known && s.compared:
			return
		case s.isOwn(*l) && s.history.received.hasInTurn(above.key, l.key):
			l.settleOld()
		default:
			l.doubt(asQuoteTail)
		}
	}
}

// settleQuote looks for what was typed into a quote. That shows only if the
// mail answers one that is known.
func (s *sifter) settleQuote(lines []line) {
	if !s.compared && !s.answersPlayer() {
		return
	}
	for i, l := range lines {
		isJudges := l.follows || s.history.sent.lines[l.key]
		if l.key != "" && !isJudges && !s.isOwn(l) {
			lines[i].doubt(asQuoted)
		}
	}
}

// settleDoubt judges the lines under one that has the shape of an intro.
func (s *sifter) settleDoubt(st stretch) {
	lines := s.lines[st.from:st.to]
	hasSheet := false
	if s.history != nil {
		_, _, hasSheet = s.history.findSheet(lines)
	}
	isSecond := st.underOrders || s.answersPlayer()
	isAboveCopy := s.compared && st.from < s.lastCopy || s.lastCopy < 0 && s.history != nil && s.history.parent == Link
	isRepeat := func(l line) bool { return s.isOwn(l) && (hasID(l.Text) || s.answersPlayer()) }
	mayBeOwn := isSecond && slices.ContainsFunc(lines, isRepeat)
	for i, l := range lines {
		switch {
		case hasSheet && isSecond && !s.ownQuoted && s.isOwn(l):
			lines[i].settleOld()
		case isAboveCopy && !mayBeOwn:
			lines[i].settleNew()
		default:
			lines[i].doubt(asEarlierMail + `"` + st.cause + `"`)
		}
	}
}

// settleRepeats looks in the open for an earlier sheet of the player's, under
// an intro of no known shape. A player may as well have typed it again, so by
// itself it counts.
func (s *sifter) settleRepeats(st stretch) {
	if s.history == nil || s.ownQuoted {
		return
	}
	lines := s.lines[st.from:st.to]
	from, to, found := s.history.findSheet(lines)
	if !found || from == 0 {
		return
	}
	over := lines[from-1]
	underOrders := slices.ContainsFunc(lines[:from], func(l line) bool { return hasID(l.Text) })
	isParted := !hasID(over.Text) && !isSheetLine(over.Text)
	isWhole := isGameLine(lines[from].Text)
	for i := from; i < to; i++ {
		switch {
		case underOrders && (isParted && isWhole || s.answersPlayer() && (isParted || isWhole)):
			lines[i].settleOld()
		case isParted && (underOrders || s.answersPlayer()), s.answersPlayer() && underOrders:
			lines[i].doubt(asOwnSheet)
		}
	}
}
