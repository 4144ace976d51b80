package orders

import (
	"fmt"

	"dday/orders/internal/grammar"
	"dday/orders/internal/salvage"
)

// reader makes a sheet of one text, in one pass from top to bottom.
type reader struct {
	*text
	lex     *salvage.Lexicon
	secrets salvage.Secrets
	sheet   *Sheet
	refusal *Refusal

	heading salvage.Fields
	section When           // what the lines being read are for
	title   *salvage.Entry // that may have put them off
	above   above
	blocks  blocks
	list    numberedList
	unread  unread

	lastMark  int  // the index of the last line that is a bare "#"
	again     int  // the line of a heading repeated below orders
	named     bool // a line has named the game
	firm      bool // some line is an order beyond doubt
	given     int  // orders and groups, those since voided too
	weight    int  // of those orders, against maxWeight
	groups    int  // lines that define one
	lastPhase int  // of the latest order
	unlisted  struct{ errors, warnings, ignored int }
}

// above is what the latest line that could be an order turned out to be.
type above struct {
	end     int // the number of its last line
	isProse bool
	isOrder bool
	first   int  // the index in the sheet of its first order
	open    bool // its order could take more names
}

// read gives a text's sheet, with the gaps in its heading filled from fallback.
// With a refusal it gives the reader all the same.
func (l Letter) read(t *text, lex *salvage.Lexicon, fallback salvage.Fields) *reader {
	r := &reader{text: t, lex: lex.Fork(), secrets: l.secrets, heading: t.Written}
	if t.IsGameFile {
		r.refusal = noSheet(0, "", "this is a game's state, view or scenario file")
	} else if t.Refusal != nil {
		r.refusal = refuse(t.Refusal.Line, t.Refusal.Hint, "%s", l.secrets.Hide(t.Refusal.Message))
	}
	r.heading.Fill(t.Quoted)
	r.heading.Fill(fallback)
	r.heading.Fill(salvage.ReadTitle(t.tab))
	r.sheet = &Sheet{Heading: l.heading(r.heading), Orders: []Order{}, Source: t.source()}
	r.section, r.blocks.suspect = r.sheet.When, -1
	for i, e := range t.Entries {
		if isBareMark(e) {
			r.lastMark = i
		}
	}
	r.readTabName()
	r.foreseeGroups()
	r.readSpeech()
	for i := 0; i < len(t.Entries) && r.refusal == nil; i++ {
		i += r.readEntry(i)
	}
	if r.refusal == nil {
		r.closeBlocks()
		r.refusal = r.conclude()
	}
	return r
}

func (r *reader) readSpeech() {
	var leftOut []int
	r.sheet.Requests = r.requests(r.secrets, r.isOrder)
	r.sheet.Message, leftOut = r.message(r.secrets, r.isOrder)
	for _, line := range leftOut {
		r.warn(line, fmt.Sprintf("this line is left out of the message, which may have %d bytes", maxMessage), "")
	}
	for _, note := range r.Warnings {
		r.warn(note.Line, r.secrets.Hide(note.Message), note.Hint)
	}
}

func (r *reader) isOrder(e *salvage.Entry) bool {
	if len(e.Body) > maxLine {
		return false
	}
	reading := r.lex.Read(e)
	return reading.Sense == salvage.Sound && (reading.Firm || !reading.IsForeign())
}

// readEntry reads a line, and returns how many more it used.
func (r *reader) readEntry(index int) (used int) {
	e := &r.Entries[index]
	switch {
	case e.Zone == salvage.InDoubt:
		r.readDoubtful(index, *e)
	case e.Zone != salvage.Fresh:
		r.passOver(index)
	case e.Kind == salvage.HeadingLine:
		r.readHeading(index)
	case e.Kind == salvage.EmptyLine:
		r.readComment(index)
	case e.Kind == salvage.PassLine:
		r.sheet.AsBefore = e.IsAsBefore() && (r.sheet.AsBefore || !r.sheet.Passed)
		r.sheet.Passed = true
	case e.Kind == salvage.MoreLine:
		r.readMore(index)
	case e.Kind != salvage.OtherLine:
	case len(e.Body) > maxLine:
		r.refusal = refuse(e.Number, "", "the line is longer than the limit of %d characters", maxLine)
	default:
		return r.readLine(index)
	}
	return 0
}

func (r *reader) readHeading(index int) {
	e := &r.Entries[index]
	f := e.Fields
	r.checkWord(e)
	// YAML's keys may come in any order, so there only a second "game" starts a sheet.
	if f.Game != "" && len(r.sheet.Orders) > 0 && (r.named || !r.IsYAML && index > r.HeadingEnd) {
		r.again = e.Number
	}
	r.named, r.list = r.named || f.Game != "", numberedList{}
	if f.Phase != salvage.Unset {
		r.title, r.above.isOrder = nil, false
	}
	if index > r.HeadingEnd {
		r.section = r.when(f.Turn, f.Phase)
	}
}

// when gives the section's turn and phase, but for those that a line sets.
func (r *reader) when(turn, phase int) When {
	when := r.section
	if turn != salvage.Unset {
		when.Turn = turn
	}
	if phase != salvage.Unset {
		when.Phase = phase
	}
	return when
}

func (r *reader) checkWord(e *salvage.Entry) {
	switch word := e.Fields.Word; {
	case word == "":
	case r.secrets.Within(word):
		r.fail(e.Number, "the word for the dice holds your password, so it is not used",
			"choose another: the word is shown to every player")
	case !isFitWord(word):
		r.fail(e.Number, "the word for the dice is not used",
			fmt.Sprintf("keep it to %d plain letters, digits and signs, with no accents", maxWord))
	case word != r.Written.Word:
		r.warn(e.Number, "the sheet has a word for the dice already, and the first stands", "")
	}
}

// readLine reads a line that is an order, a condition, a group or prose.
func (r *reader) readLine(index int) (used int) {
	e := &r.Entries[index]
	reading, used := r.lex.Unwrap(r.Text, index)
	endsProse := e.Tail && r.above.isProse && r.follows(e) && !r.Entries[index-1].EndsSentence()
	if endsProse && reading.Sense == salvage.Sound {
		doubtful := *e
		doubtful.DoubtTail("sentence")
		r.readDoubtful(index, doubtful)
		return used
	}
	now := above{end: r.Entries[index+used].Number, first: len(r.sheet.Orders), isProse: reading.Sense != salvage.Sound}
	switch {
	case reading.Sense == salvage.Sound && e.IsStruckOut():
		r.fail(e.Number, r.secrets.Show(e.Text)+" looks struck out, and was not read",
			`remove the marks to give the order, or put a "#" before the line`)
	case reading.Kind == grammar.Define:
		r.define(e, &reading)
	case reading.Kind == grammar.Else && len(r.blocks.open) > 0,
		reading.Kind != grammar.Commands && reading.Sense != salvage.Hedge:
		r.readBlockLine(e, &reading)
	case reading.Sense == salvage.Sound:
		now.isOrder, now.open = true, r.readCommands(index, &reading)
	default:
		r.readNonOrder(index, &reading)
	}
	r.warnOfRemarks(e, &reading)
	r.above = now
	return used
}

// follows reports whether a line is right below the latest one that could be an order.
func (r *reader) follows(e *salvage.Entry) bool { return r.above.end+1 == e.Number }

func (r *reader) followsOrder(e *salvage.Entry) bool { return r.above.isOrder && r.follows(e) }

func (r *reader) isAboveOrder(index int) bool {
	return index+1 < len(r.Entries) && r.Entries[index+1].HasID()
}

// readNonOrder makes a line an error if it may be meant as an order or a part of one, and else lists it.
func (r *reader) readNonOrder(index int, reading *salvage.Reading) {
	e := &r.Entries[index]
	shown := func() string { return r.secrets.Show(e.Body) }
	if reading.Sense != salvage.Prose {
		r.blocks.suspect = len(r.sheet.Orders)
	}
	switch {
	case r.above.isOrder && reading.OnlyTerms(), r.followsOrder(e) && e.Tail && reading.Continues():
		r.fail(e.Number, shown()+" may be the end of the order above, which then can't be read, or only a remark",
			`keep an order on one short line, and put a "#" before a remark`)
		r.void(r.above.first, r.lex.Rulings.Unreadable, fmt.Sprintf("may go on in line %d", e.Number))
	case reading.Sense == salvage.Garbled:
		r.reject(e, reading)
	case r.followsOrder(e) && r.above.open && reading.OnlyPlaces():
		r.fail(e.Number, shown()+" stands alone, and is not part of the order above", "keep an order on one line")
	case r.mayOpenPlan(index, reading):
		r.readPlanTitle(index, reading)
	case reading.Sense == salvage.Hedge && (r.followsOrder(e) || r.isAboveOrder(index) && index > r.HeadingEnd):
		r.warn(e.Number, shown()+" is taken for a remark, so no order depends on it",
			"a condition names a unit or a place")
	default:
		r.ignore(e.Line)
	}
}

// readComment warns where a "#" may have been meant as a title's or a number's.
func (r *reader) readComment(index int) {
	e := &r.Entries[index]
	r.readCommentedTitle(index)
	if rest, ok := e.NumberedComment(); ok && len(rest) <= maxLine {
		if reading := r.lex.ReadText(rest); reading.Firm && reading.Sense == salvage.Sound {
			r.warn(e.Number, r.secrets.Show(e.Text)+doesNothing, removeMark)
		}
	}
	if r.HasTemplate {
		r.noteTemplate(e)
	}
}

func (r *reader) warnOfRemarks(e *salvage.Entry, reading *salvage.Reading) {
	if reading.Sense == salvage.Garbled || reading.Sense != salvage.Sound && e.Body != "" {
		return
	}
	if remarks, ok := reading.Remarks(); ok {
		r.warn(e.Number, r.secrets.Show(remarks)+" stands in brackets or among notes, and was taken as a remark",
			"give each order a line of its own")
	}
	if e.HedgesInComment() {
		r.warn(e.Number, r.secrets.Show(e.Comment)+` follows a "#", so the order does not depend on it`, "")
	}
	if id, ok := reading.UnknownID(); ok {
		r.warn(e.Number, r.secrets.Show(id)+" is taken for a unit's id, and a unit that is not in sight is nowhere", "")
	}
}
