package reply

import (
	"slices"
	"strings"
)

// certainty is how sure it is that an earlier mail follows.
type certainty uint8

const (
	unlikely certainty = iota
	possible
	certain
)

// intro is the lines with which a mail program introduces an earlier mail.
type intro struct {
	certainty
	length   int
	forward  bool
	isHeader bool // it is a block of fields
}

// above is what the sender has written so far. Under a sheet, it takes less
// to believe that an earlier mail has begun.
type above struct {
	text, orders, heading bool
	turn                  string
	// settled is the number of the last line of a possible intro. None starts inside it.
	settled int

	// units holds the first word of each order since a phase was last named.
	units map[string]bool
	// signedOff says that a letter's close has come since the last order.
	signedOff bool
}

func (a *above) add(text string) {
	a.text = true
	a.orders = a.orders || hasID(text)
	a.heading = a.heading || isGameLine(text)
	if a.turn == "" && firstWord(text) == "turn" {
		a.turn = keyOf(text)
	}
	a.signedOff = a.orders && !hasID(text) && !isSheetLine(text) && (a.signedOff || isClose(text))
	if a.units == nil || namesPhase(text) {
		a.units = map[string]bool{}
	} else if startsWithOrder(text) {
		a.units[leadingName(text)] = true
	}
}

// findIntro reports on the intro that lines start with, if any.
func (a *above) findIntro(lines []line) intro {
	if a.text && isBareTitle(lines[0].Text) && a.titled(lines).certainty != certain {
		return intro{certainty: certain, length: 1 + a.block(lines[1:]).length}
	}
	if isComment(lines[0].Text) || lines[0].Number < a.settled {
		return intro{}
	}
	var best intro
	for _, find := range [...]func([]line) intro{a.titled, a.ruled, a.block, a.attribution, a.parted} {
		if found := find(lines); found.certainty > best.certainty {
			best = found
		}
		if best.certainty == certain {
			return best
		}
	}
	if best.certainty == possible && a.orders && a.returnsSheet(lines[best.length:]) {
		best.certainty = certain
	}
	if best.certainty == possible {
		a.settled = lines[best.length-1].Number
	}
	return best
}

// returnsSheet tells a returned sheet from a plan for a later phase under a heading of its own.
func (a *above) returnsSheet(below []line) bool {
	const headingLength, longestGreeting = 5, 8
	opensSheet := func(l line) bool { return hasID(l.Text) || isGameLine(l.Text) || l.depth != below[0].depth }
	start := slices.IndexFunc(below[:min(len(below), longestGreeting)], opensSheet)
	if start < 0 || !isGameLine(below[start].Text) || below[start].depth != below[0].depth {
		return false
	}
	heading := below[start:min(len(below), start+headingLength)]
	at := slices.IndexFunc(heading, func(l line) bool { return firstWord(l.Text) == "turn" })
	return at < 0 || a.turn == "" || keyOf(heading[at].Text) <= a.turn
}

// titled finds "-----Original Message-----", with the header below it.
func (a *above) titled(lines []line) intro {
	text := lines[0].Text
	t, found := findTitle(text)
	if !found || strings.ContainsFunc(text[:t.start], isAlphanumeric) {
		return intro{}
	}
	in := intro{certainty: certain, length: 1, forward: forwardWords.In(t.words)}
	below := a.block(lines[1:])
	if below.length < 2 && !in.forward {
		below = a.attribution(lines[1:])
	}
	isPlayers := isHeading(t.words) || hasID(t.words)
	isOneWord := strings.Trim(t.words, "abcdefghijklmnopqrstuvwxyz") == ""
	switch {
	case below.certainty == certain, below.length > 0 && (in.forward || t.namesMail()) && below.isHeader:
		in.length += below.length
	case t.namesMail(), traitsOf(text[t.end:]).address:
	case isPlayers, isOneWord:
		return intro{}
	case a.orders && t.dashes >= len("---"), a.text && t.isTight && t.dashes == len("-----"): // as Outlook draws it
		in.certainty = possible
	default:
		return intro{}
	}
	return in
}

// ruled finds a bare rule. Mail programs draw theirs with "_"; one of dashes
// may be the player's own, so it counts only above a second heading.
func (a *above) ruled(lines []line) intro {
	const drawn, typed = 30, 20
	text, below := lines[0].Text, lines[1:]
	if isRule(text, "-", typed) && a.heading && a.returnsSheet(below) {
		return intro{certainty: certain, length: 1}
	}
	if !isRule(text, "_", drawn) || len(below) == 0 {
		return intro{}
	}
	name, _ := field(below[0].Text)
	switch header := a.block(below); {
	case header.length > 1, fromWords.Has(name):
		return intro{certainty: certain, length: 1 + max(header.length, 1)}
	case a.text && isGameLine(below[0].Text):
		return intro{certainty: certain, length: 1}
	case a.orders && firstWord(below[0].Text) != "phase":
		return intro{certainty: possible, length: 1}
	}
	return intro{}
}

// parted finds a rule, a title or a line such as "Al says:" that tells nothing of a mail. Players write those
// too, so it raises a doubt only under a letter that has closed or, if drawn, above a unit's second order.
func (a *above) parted(lines []line) intro {
	parts := func(text string) bool {
		return isDrawn(text) || a.signedOff && strings.HasSuffix(text, ":") && strings.Contains(text, " ")
	}
	if text := lines[0].Text; !a.orders || !parts(text) || hasID(text) || namesPhase(text) {
		return intro{}
	}
	for _, l := range lines[1:] {
		if parts(l.Text) || namesPhase(l.Text) || l.depth != lines[0].depth {
			break
		}
		if a.signedOff && (hasID(l.Text) || isGameLine(l.Text)) || a.units[leadingName(l.Text)] {
			return intro{certainty: possible, length: 1}
		}
	}
	return intro{}
}

// block finds the header of an earlier mail: lines of "Name: value".
func (a *above) block(lines []line) intro {
	h := readHeader(lines)
	in := intro{length: h.length, isHeader: true}
	switch {
	case h.fields == 0:
	case h.fields > 1 && h.address && h.date, h.fields > 2 && (h.address || h.date):
		in.certainty = certain
	case h.from && (a.orders || h.fields > 1 && a.text):
		in.certainty = certain
	case h.fields > 1, h.from && a.text:
		in.certainty = possible
	default:
		return intro{}
	}
	return in
}

type header struct {
	length, fields      int
	address, date, from bool
}

func readHeader(lines []line) (h header) {
	const longest = 60
	for i := range min(len(lines), longest) {
		l := &lines[i]
		name, value := field(l.Text)
		isField := name != "" && (value != "" || (h.fields > 0 || fromWords.Has(name)) && !opensList(lines[i:]))
		if l.depth != lines[0].depth || !isField && (h.length != i || !continuesField(lines, i)) {
			break
		}
		h.address = h.address || strings.Contains(l.Text, "@")
		h.date = h.date || hasDate(l.Text)
		if isField {
			h.fields, h.from, h.length = h.fields+1, h.from || fromWords.Has(name), i+1
		} else if lines[i-1].mayBeBroken(l) && i+1 < len(lines) && !lines[i+1].isRightBelow(l) {
			h.length = i + 1 // the last field's tail
		}
	}
	return h
}

func opensList(lines []line) bool { return len(lines) > 1 && hasID(lines[1].Text) }

func continuesField(lines []line, at int) bool {
	text := lines[at].Text
	return at > 0 && lines[at].isRightBelow(&lines[at-1]) && !hasID(text) && !isGameLine(text) && !isMark(text)
}

// attribution finds a line such as "On Monday, Judge wrote:", which may be wrapped.
func (a *above) attribution(lines []line) intro {
	if len(lines) == 0 || isSheetLine(lines[0].Text) {
		return intro{}
	}
	text, _, _ := strings.Cut(lines[0].Text, " #")
	t := traitsOf(text)
	lower := strings.ToLower(text)
	if t.closed && len(text) < longestIntro/4 && forwardWords.In(lower) && messageWords.In(lower) {
		return intro{certainty: certain, length: 1 + a.block(lines[1:]).length, forward: true}
	}
	isDated := t.date || len(text) <= longestIntro && (t.mayHaveDate(text) || a.orders && mayHaveDay(text))
	if !t.address && !isDated && !t.closed {
		return intro{}
	}
	length := 1
	for ; !t.closed && continuesAttribution(lines, length); length++ {
		text += " " + lines[length].Text
		t = traitsOf(strings.ReplaceAll(text, " @", "@"))
	}
	if len(text) <= longestIntro && a.believes(t, lines[length:]) {
		return intro{certainty: certain, length: length}
	}
	if t.address || isDated || t.date || t.clock || t.wrote {
		return intro{certainty: possible, length: 1}
	}
	return intro{}
}

// believes reports whether an attribution is beyond doubt, where it stands.
func (a *above) believes(t traits, below []line) bool {
	isAboveQuote := len(below) > 0 && below[0].depth > 0
	isAboveSheet := len(below) > 0 && isGameLine(below[0].Text)
	switch {
	case t.isAttribution():
		return true
	case t.closed && t.wrote:
		return a.orders || isAboveQuote || isAboveSheet
	case t.closed && t.date && t.clock && (isAboveQuote || isAboveSheet && a.text):
		return true
	}
	// With neither a verb nor a colon, it might be a letterhead.
	return (a.orders || isAboveQuote) && t.date && (t.bracketed || t.address && t.clock)
}

func continuesAttribution(lines []line, at int) bool {
	const mostLines, shortestBroken = 3, 50
	if at == mostLines || at == len(lines) {
		return false
	}
	last, next := &lines[at-1], &lines[at]
	if !next.isRightBelow(last) || next.depth != last.depth || isSheetLine(next.Text) {
		return false
	}
	t := traitsOf(next.Text)
	if t.isAttribution() && t.date { // one of its own
		return false
	}
	hasAddress := strings.Contains(next.Text, "@")
	return hasAddress || !hasID(next.Text) && (t.date || t.wrote || t.closed && last.width >= shortestBroken)
}
