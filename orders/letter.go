package orders

import (
	"cmp"
	"slices"
	"strings"

	"dday/orders/internal/salvage"
	"dday/orders/internal/xlsx"
	"dday/orders/plain"
)

// MaxSize is the size in bytes of the largest sheet.
const MaxSize = 1 << 20

// Further limits, all far above real use.
const (
	maxOrders  = 50_000
	maxLine    = 20_000
	maxListed  = 100 // problems, and ignored lines
	maxMessage = 2000
	maxWord    = 40
	maxBlocks  = 16 // inside one another
	maxGroups  = 200
	maxWeight  = 200_000 // the tests and later steps of all a sheet's orders
)

// Letter is what a player wrote: a file, or the parts of a mail.
type Letter struct {
	texts   []*text
	unread  []Part
	secrets salvage.Secrets
}

// Part is a piece of a mail that may hold a sheet.
type Part struct {
	Lines []Line
	// Twin holds the same words in the mail's other form, HTML beside plain.
	Twin []Line
	// Name is an attachment's name. It is empty for the body.
	Name string
	// Tab is a worksheet's name, if the attachment is a workbook.
	Tab string
	// Forwarded marks a part of a mail passed on inside this one. It counts
	// only if the sender wrote no sheet of its own.
	Forwarded bool
	// Unread says why an attachment has no Lines, as "it is a picture" does.
	Unread string
	// Document marks an Unread attachment that may well be the sheet.
	Document bool
}

// text is a file, a body or an attachment.
type text struct {
	*salvage.Text
	origin
	twin *text
}

// origin says where a text came from. The zero origin is a file.
type origin struct {
	mail      bool
	file      string // an attachment's name
	tab       string // a worksheet's
	forwarded bool
}

func (o origin) isBody() bool { return o.mail && o.file == "" }

// source names the origin for a player.
func (o origin) source() string {
	switch {
	case o.tab != "" && o.file != "":
		return `the worksheet "` + plain.Clip(o.tab) + `" of "` + plain.Clip(o.file) + `"`
	case o.tab != "":
		return `the worksheet "` + plain.Clip(o.tab) + `"`
	case o.file != "":
		return `the attachment "` + plain.Clip(o.file) + `"`
	case o.forwarded:
		return "the forwarded message"
	case o.mail:
		return "the message"
	}
	return ""
}

func newText(lines []Line, from origin) *text {
	lineAt := func(i int) salvage.Line { return salvage.Line(lines[i]) }
	return &text{Text: salvage.New(len(lines), lineAt, from.mail, from.isBody()), origin: from}
}

// Decode reads a file of text or YAML, or a workbook. Its error is a [*Refusal].
func Decode(data []byte) (Letter, error) {
	if len(data) > MaxSize {
		return Letter{}, refuse(0, "", "the sheet is larger than the limit of %d MB", MaxSize>>20)
	}
	if xlsx.Is(data) {
		return decodeWorkbook(data)
	}
	content, err := plain.Decode(data)
	if err != nil {
		return Letter{}, refuse(0, "", "%v", err)
	}
	opening := strings.ToLower(content[:min(len(content), 20)])
	if strings.HasPrefix(opening, "<html") || strings.HasPrefix(opening, "<!doctype html") {
		return Letter{}, refuse(0, "", "this is a web page (.html), not plain text; save it as plain text (.txt)")
	}
	return newLetter([]*text{newText(Split(content), origin{})}, nil), nil
}

func decodeWorkbook(data []byte) (Letter, error) {
	tabs, err := xlsx.Read(data)
	if err != nil {
		return Letter{}, refuse(0, "", "%v", err)
	}
	var texts []*text
	var hidden []Part
	for _, tab := range tabs {
		if tab.Hidden {
			hidden = append(hidden, Part{Tab: tab.Name, Unread: "it is hidden", Document: true})
		} else {
			texts = append(texts, newText(Split(tab.Text), origin{tab: tab.Name}))
		}
	}
	return newLetter(texts, hidden), nil
}

// Split numbers the lines of a text. A line that starts with ">" is Quoted,
// and loses its marks.
func Split(content string) []Line {
	lines := make([]Line, 0, strings.Count(content, "\n")+1)
	for typed := range strings.Lines(content) {
		line := Line{Number: len(lines) + 1, Text: strings.TrimSuffix(typed, "\n")}
		if strings.HasPrefix(strings.TrimLeft(typed, " \t"), ">") {
			line.Text, line.Quoted = strings.TrimLeft(line.Text, "> \t"), true
		}
		lines = append(lines, line)
	}
	return lines
}

// Compose makes a letter of the parts of a mail, the body first.
func Compose(parts ...Part) Letter {
	var texts []*text
	var unread []Part
	for _, part := range parts {
		if part.Unread != "" {
			unread = append(unread, part)
			continue
		}
		from := origin{mail: true, file: part.Name, tab: part.Tab, forwarded: part.Forwarded}
		t := newText(part.Lines, from)
		if part.Twin != nil {
			t.twin = newText(part.Twin, from)
		}
		texts = append(texts, t)
	}
	return newLetter(texts, unread)
}

func newLetter(texts []*text, unread []Part) Letter {
	l := Letter{texts: texts, unread: unread}
	for _, t := range l.versions() {
		l.secrets.Collect(t.Text)
	}
	return l
}

// versions gives every text and its twin, the sender's own before the forwarded.
func (l Letter) versions() []*text {
	var all []*text
	for _, forwarded := range [...]bool{false, true} {
		for _, t := range l.texts {
			if t.forwarded != forwarded {
				continue
			}
			if all = append(all, t); t.twin != nil {
				all = append(all, t.twin)
			}
		}
	}
	return all
}

// Heading gives as much of the heading as the letter has, so that a judge can
// tell which game it is for. What was not newly written comes from the newest
// quoted heading; the word never does.
func (l Letter) Heading() Heading {
	found := salvage.Blank()
	for _, t := range l.versions() {
		if t.Written.Complete() {
			found.Fill(t.Written)
		}
	}
	found.Fill(l.fallback())
	return l.heading(found)
}

// heading gives the fields as a Heading, with no word that is unfit for the dice.
func (l Letter) heading(f salvage.Fields) Heading {
	if l.secrets.Within(f.Word) || !isFitWord(f.Word) {
		f.Word = ""
	}
	when := When{max(f.Turn, 0), max(f.Phase, 0)}
	return Heading{Game: f.Game, Side: f.Side, When: when, Word: f.Word, Password: f.Password}
}

// isFitWord reports whether any HMAC calculator will read a word for the dice as the judge does.
func isFitWord(word string) bool {
	return len(word) <= maxWord && !strings.ContainsFunc(word, func(r rune) bool { return r < ' ' || r > '~' })
}

// fallback gives what the whole letter offers to a text whose heading is not whole.
func (l Letter) fallback() salvage.Fields {
	found, versions := salvage.Blank(), l.versions()
	for _, t := range versions {
		found.Fill(t.Written)
	}
	for _, t := range versions {
		found.Fill(t.Quoted)
	}
	return found
}

// Requests gives the newly written requests, each once. Those in a forwarded
// mail count only if that mail's sheet does, so they are in the [Sheet] alone.
func (l Letter) Requests() []Request {
	var requests []Request
	for _, t := range l.versions() {
		if !t.forwarded {
			requests = addRequests(requests, t.requests(l.secrets, (*salvage.Entry).OpensWithID))
		}
	}
	return requests
}

func (t *text) requests(secrets salvage.Secrets, isOrder func(*salvage.Entry) bool) []Request {
	var requests []Request
	for _, said := range t.Speech(salvage.RequestLine, isOrder) {
		kind, argument := Request(said.Message).Split()
		if argument != "" {
			argument = secrets.Hide(plain.Safe(argument))
			kind += Request(": " + strings.ToValidUTF8(argument[:min(len(argument), maxMessage)], ""))
		}
		requests = addRequests(requests, []Request{kind})
	}
	return requests
}

func addRequests(requests, more []Request) []Request {
	for _, request := range more {
		if len(requests) < maxListed && !slices.Contains(requests, request) {
			requests = append(requests, request)
		}
	}
	return requests
}

// Message gives the newly written "message" lines, for the other players.
func (l Letter) Message() string {
	message := ""
	for _, t := range l.versions() {
		if !t.forwarded {
			own, _ := t.message(l.secrets, (*salvage.Entry).OpensWithID)
			message = cmp.Or(message, own)
		}
	}
	return message
}

// message joins the message lines, as many as fit the limit, and gives the numbers of the rest.
func (t *text) message(secrets salvage.Secrets, isOrder func(*salvage.Entry) bool) (string, []int) {
	var lines []string
	var leftOut []int
	room := maxMessage
	for _, said := range t.Speech(salvage.MessageLine, isOrder) {
		if room -= len(said.Message); room < 0 {
			leftOut = append(leftOut, said.Line)
		} else if said.Message != "" {
			lines = append(lines, secrets.Hide(plain.Safe(said.Message)))
		}
	}
	return strings.Join(lines, "\n"), leftOut
}
