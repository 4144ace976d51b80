// Package salvage undoes what people, mail programs and spreadsheets do to a
// sheet, so that package grammar can be strict. All guessing is here.
//
// It works in two stages. [New] needs no game: it sorts the lines of a text
// into quotes, headings, requests and the rest, and takes tables and YAML
// apart. [Lexicon.Read] then rewrites one of the rest into the grammar's
// tokens, and says whether it was meant as an order at all. Where two readings
// remain, it gives both and takes neither.
package salvage

import (
	"regexp"
	"slices"
	"strings"
)

// Mail programs and players change a line's punctuation sooner than its words.
const (
	MarkWords     = "dday: write your reply above this line"
	TemplateWords = "order sheet: a line that starts with # does nothing"
)

// Line has the fields of orders.Line.
type Line struct {
	Number int
	Text   string
	Quoted bool
	Doubt  string
	Tail   bool
}

// Zone is the stretch of a text in which a line stands.
type Zone uint8

// The zones. A line InDoubt has a Doubt, which gives its other reading.
const (
	Fresh Zone = iota // newly written
	InDoubt
	InQuote    // quoted from anyone
	InReport   // the judge's report, quoted or not
	InTemplate // the judge's template, quoted
	InSignature
	AfterEnd
)

// Kind is what a line is, as far as can be told with no game.
type Kind uint8

// The kinds of line.
const (
	OtherLine Kind = iota // an order, or prose
	EmptyLine             // blank, a rule or a comment
	HeadingLine
	RequestLine
	MessageLine
	PassLine
	EndLine
	MoreLine // may be more of the message or request above
)

// Entry is a line of a text, sorted.
type Entry struct {
	Line
	Zone   Zone
	Kind   Kind
	Listed bool // it stands in a YAML list of orders, so it is no prose
	sorted bool // a table or YAML has said what it is

	Body    string  // without its bullet and comment; for a request or a message, only that
	Comment string  // what follows its "#"
	Fields  *Fields // of a heading
	item    *item
}

// Note is something to tell the writer about a line.
type Note struct {
	Line          int
	Message, Hint string
}

// Text is a file, a body or an attachment, with its lines sorted.
type Text struct {
	Entries  []Entry
	Refusal  *Note // why it can't be a sheet
	Warnings []Note

	IsGameFile  bool // a state, a view or a scenario
	IsYAML      bool
	HasTable    bool
	HasEndIf    bool
	Numbered    bool // its heading is in numbered rows
	HasTemplate bool // newly written or copied
	HasReport   bool // above that template

	Written, Quoted Fields // the two headings
	HeadingEnd      int    // the index of the written heading's last line; -1 if none

	inMail, isBody bool
	marks          map[int][]string // by line: each cell's flaw, if a workbook strikes or hides any
}

// New sorts the lines of a file, or of a mail's body or attachment.
func New(count int, lineAt func(int) Line, inMail, isBody bool) *Text {
	t := &Text{Entries: make([]Entry, 0, count), inMail: inMail, isBody: isBody}
	for i := range count {
		line := lineAt(i)
		t.cutMarks(&line)
		if line.Text = straighten(line.Text); strings.TrimSpace(line.Text) != "" {
			t.Entries = append(t.Entries, Entry{Line: line})
		}
	}
	t.findQuotes()
	t.findReport()
	t.readYAML()
	t.readTables()
	t.sortLines()
	t.findHeadings()
	t.doubtMarks()
	t.findEndIf()
	return t
}

var colours = regexp.MustCompile("\x1b\\[[0-9;]*m")

// straighten undoes a word processor's quotes, dashes and bullets, and a terminal's colours.
func straighten(line string) string {
	if strings.Contains(line, "\x1b") {
		line = colours.ReplaceAllString(line, "")
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r < '‐':
			return r
		case r <= '―', r == '−', r == '•':
			return '-'
		case '‘' <= r && r <= '‛':
			return '\''
		case '“' <= r && r <= '‟':
			return '"'
		case '！' <= r && r <= '～': // the full-width forms of ASCII
			return r - '！' + '!'
		}
		return r
	}, line)
}

// findQuotes gives the quoted lines their zones.
func (t *Text) findQuotes() {
	current := InQuote
	for i := range t.Entries {
		e := &t.Entries[i]
		switch {
		case !e.Quoted:
			continue
		case strings.Contains(e.Text, MarkWords):
			current = InReport
		case current == InReport && strings.Contains(e.Text, TemplateWords):
			current = InTemplate
		}
		if e.Zone = current; e.Doubt != "" {
			e.Zone = InDoubt
		}
	}
}

// findReport sets aside the report above a template that was edited in place.
func (t *Text) findReport() {
	find := func(words string) int {
		return slices.IndexFunc(t.Entries, func(e Entry) bool { return !e.Quoted && strings.Contains(e.Text, words) })
	}
	start, opening := find(MarkWords), find(TemplateWords)
	t.HasTemplate = opening >= 0
	if start < 0 {
		start = t.findTitle(opening)
	}
	if start < 0 {
		return
	}
	if opening < start {
		opening = len(t.Entries)
	}
	t.HasReport = true
	for i := start; i < opening; i++ {
		t.Entries[i].Zone = InReport
	}
}

// findTitle gives the index of a report's title before end, or -1. It is
// underlined with "=" and, unlike a player's own, has sections underlined with "-".
func (t *Text) findTitle(end int) int {
	underlines := func(i int, with string) bool {
		e := &t.Entries[i]
		return !e.Quoted && len(e.Text) > 3 && strings.Trim(e.Text, with+" ") == ""
	}
	title := -1
	for i := 1; i < end; i++ {
		if title < 0 && underlines(i, "=") {
			title = i - 1
		} else if title >= 0 && underlines(i, "-") {
			return title
		}
	}
	return -1
}

// replace puts other entries in the place of some, by their indexes.
func (t *Text) replace(with map[int][]Entry) {
	if len(with) == 0 {
		return
	}
	entries := make([]Entry, 0, len(t.Entries)+len(with))
	for i, e := range t.Entries {
		if others, ok := with[i]; ok {
			entries = append(entries, others...)
		} else {
			entries = append(entries, e)
		}
	}
	t.Entries = entries
}
