package reply

import (
	"slices"
	"strings"

	"dday/orders"
)

// What a player typed into the judge's own mail.

// settleAboveMark serves a player who takes the mark at its word, and writes
// right above it, although that is below the intro.
func (s *sifter) settleAboveMark(st stretch) {
	if !s.compared || s.firstCopy.from != st.to || s.firstCopy.place != inReport || s.firstCopy.nested {
		return
	}
	lines := s.lines[st.from:st.to]
	if _, _, isOwn := s.history.findSheet(lines); isOwn {
		return
	}
	for i := range lines {
		at := st.from + i
		isIntroTail := i == 0 && at > 0 && s.lines[at-1].mayBeBroken(&lines[i]) && !hasID(lines[i].Text)
		if lines[i].depth == s.lines[st.to].depth && !isIntroTail {
			lines[i].settleNew()
		}
	}
}

// settleReport finds the lines that were put in between the report's own. One
// that takes the place of another may have been garbled by a mail program.
func (s *sifter) settleReport(st stretch) {
	if !s.compared {
		return
	}
	last := s.lines[st.from].key
	for at := st.from + 1; at < st.to; at++ {
		l := &s.lines[at]
		if l.key == "" || standsForPicture(l.Text) {
			continue
		}
		if s.history.sent.hasInTurn(last, l.key) {
			last = tail(last) + l.key
			continue
		}
		if end := s.findSequel(last, at); end > at && !st.nested {
			for ; at < min(end, st.to); at++ {
				s.lines[at].settleNew()
			}
			at--
			continue
		}
		if last = l.key; !l.known && !s.isOwn(*l) {
			l.doubt(asQuoted)
		}
	}
}

func standsForPicture(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "[") }

// findSequel gives the index of a line not far below with which the report goes on, or 0.
func (s *sifter) findSequel(last string, from int) int {
	const reach, mostSearches = 200, 200
	if s.searches++; s.searches > mostSearches {
		return 0
	}
	for at := from + 1; at < min(len(s.lines), from+reach); at++ {
		if s.history.sent.hasInTurn(last, s.lines[at].key) {
			return at
		}
		if s.lines[at].follows && at > from+2 && !hasID(s.lines[at].Text) {
			break // it has gone on elsewhere: a part was cut out
		}
	}
	return 0
}

// settleTemplate finds the lines that were filled in. As the judge sends it,
// a template has only a heading and remarks.
func (s *sifter) settleTemplate(st stretch) {
	if !s.compared {
		s.doubtTemplate(st)
		return
	}
	afterOld, heading := true, st.from+headingLength(s.lines[st.from:st.to])
	for at := st.from; at < st.to; at++ {
		l := &s.lines[at]
		isOld := l.follows && afterOld || l.known && isComment(l.Text) || at < heading
		switch {
		case l.key == "":
			continue
		case isOld, st.nested && s.isOwn(*l):
		case isComment(l.Text), afterOld && s.startsAsTail(at):
			s.inserts[at] = s.changes(l, st.nested)
			l.Text = "#" // or the reader would tell of the same change again
		case st.nested:
			l.doubt(asQuoted)
		default:
			l.settleNew()
			s.inserts[at] = slices.DeleteFunc(s.changes(l, false), func(l orders.Line) bool { return l.Quoted })
		}
		afterOld = l.Quoted && l.Doubt == "" || strings.Contains(l.Text, "#")
	}
	s.settleThread(st)
}

// headingLength counts a template's first line and heading, without a "word" or a "phase" typed below them.
func headingLength(template []line) int {
	length := 0
	if opensTemplate(template[0].Text) {
		length++
	}
	for _, key := range []string{"game", "side", "turn", "password"} {
		if length < len(template) && firstWord(template[length].Text) == key {
			length++
		}
	}
	return length
}

// doubtTemplate serves when the template is not known, and so might be a sheet that was made from one.
func (s *sifter) doubtTemplate(st stretch) {
	for at := st.from + 1; at < st.to; at++ {
		l := &s.lines[at]
		isTail := strings.HasSuffix(strings.TrimSpace(s.lines[at-1].Text), " #")
		if !isComment(l.Text) && !isHeading(l.Text) && !isTail {
			l.doubt(asQuoted)
		}
	}
}

// startsAsTail reports whether a line, up to its first "#", goes on from the line above.
func (s *sifter) startsAsTail(at int) bool {
	start, _, found := strings.Cut(s.lines[at].key, "#")
	return found && at > 0 && s.history.sent.hasInTurn(s.lines[at-1].key, start)
}

// changes gives what was changed in a line's remarks, which may be several lines run together.
func (s *sifter) changes(l *line, nested bool) (changed []orders.Line) {
	last, remarks := "", strings.Split(l.Text, "#")
	for i, remark := range remarks[1:] {
		text, reading := s.change(last, remark)
		if reading == asRemark && i > 0 && startsWithOrder(remarks[i]) && endsInName(text) {
			text = strings.Join(strings.Fields(remarks[i]), " ") + " " + text // typed after the note on a unit
		}
		if nested && reading == "" {
			reading = asQuoted
		}
		if text != "" {
			changed = append(changed, orders.Line{Number: l.Number, Text: text, Quoted: reading != "", Doubt: reading})
		}
		last = s.history.sent.after(last, keyOf("#"+remark))
	}
	return changed
}

// endsInName reports whether a remark that is no order by itself ends in what may be a hex or a town.
func endsInName(text string) bool {
	last := text[strings.LastIndexByte(text, ' ')+1:]
	return !startsWithOrder(text) && (last != strings.ToLower(last) || hasDigit(last))
}

// change gives what was typed into a remark, and its other reading if it has one.
func (s *sifter) change(last, remark string) (text, reading string) {
	const mostWords = 40
	sent, words, key := s.history.sent, strings.Fields(remark), keyOf("#"+remark)
	switch {
	case len(words) == 0, len(words) > mostWords:
		return "", ""
	case sent.hasInTurn(last, "#"+key): // its own "#" has gone, and this one is an empty remark's
		return strings.Join(words, " "), ""
	case sent.has(key):
		return "", ""
	}
	if at := s.lostHash(words); at > 0 {
		return strings.Join(words[at:], " "), ""
	}
	if sent.has(keyOf("#" + words[0])) {
		return strings.Join(words, " "), asRemark
	}
	return "", ""
}

// lostHash gives the word before which a "#" was removed, or -1.
func (s *sifter) lostHash(words []string) int {
	for at := 1; at < len(words); at++ {
		before, word := keyOf("#"+strings.Join(words[:at], "")), keyOf(words[at])
		if word != "" && (s.history.sent.has(before+"#"+word) || s.history.sent.has(before+"##"+word)) {
			return at
		}
	}
	return -1
}

// settleThread takes away an earlier sheet that stands right below the
// template, with no intro, in a mail whose orders are at the top.
func (s *sifter) settleThread(st stretch) {
	if st.nested || !st.underOrders {
		return
	}
	lines := s.lines[st.from:st.to]
	from, to, found := s.history.findSheet(lines)
	if !found || count(lines[from:], func(l line) bool { return isComment(l.Text) && l.known }) > 0 {
		return
	}
	for i := from; i < to; i++ {
		if isGameLine(lines[from].Text) {
			lines[i].settleOld()
		} else {
			lines[i].doubt(asOwnSheet)
		}
	}
}
