package reply

import (
	"index/suffixarray"
	"regexp"
	"slices"
	"strings"

	"dday/orders"
)

// Parent says whose mail a message answers, by its header.
type Parent uint8

// Those who may have written it.
const (
	Nobody Parent = iota
	Judge
	Player
	Link // in the judge's mail, with which the message was begun
)

// History is what a judge and one player have written to each other.
type History struct {
	parent         Parent
	sent, received *corpus
	template       map[string]bool // the keys of the judge's templates' lines
	sheets         []string        // the key of each of the player's sheets, whole
}

// NewHistory takes the judge's mails and the player's.
func NewHistory(sent, received []Body, parent Parent) *History {
	h := &History{sent: newCorpus(sent), received: newCorpus(nil), template: map[string]bool{}}
	for _, body := range sent {
		_, template, _ := strings.Cut(body.Plain.Content, templateLine)
		for text := range strings.Lines(template) {
			h.template[keyOf(text)] = true
		}
	}
	delete(h.template, "")
	delete(h.template, "#")
	var sheets []string
	for _, body := range received {
		sheets = append(sheets, sheetKeys(body.Parts(h)[0].Lines)...)
	}
	h.received, h.sheets, h.parent = newCorpus(received), sheets, parent
	return h
}

// passedOn gives the history for a forwarded message, of which the header says nothing.
func (h *History) passedOn() *History {
	if h == nil {
		return nil
	}
	inner := *h
	inner.parent = Nobody
	return &inner
}

// sheetKeys gives the key of a mail's new lines from its heading or first
// order on: as far as its last order, and to their end.
func sheetKeys(lines []orders.Line) []string {
	var key strings.Builder
	end := 0
	for _, l := range lines {
		if l.Quoted || key.Len() == 0 && !hasID(l.Text) && !isGameLine(l.Text) {
			continue
		}
		if key.WriteString(keyOf(l.Text)); hasID(l.Text) {
			end = key.Len()
		}
	}
	if end == 0 {
		return nil
	}
	return []string{key.String()[:end], key.String()}
}

// findSheet gives the span of the last of some lines that are one of the player's sheets, whole.
func (h *History) findSheet(lines []line) (from, to int, found bool) {
	var all strings.Builder
	starts := make([]int, 0, len(lines)+1)
	for i := range lines {
		starts = append(starts, all.Len())
		all.WriteString(lines[i].key)
	}
	starts = append(starts, all.Len())
	for _, sheet := range h.sheets {
		at := strings.LastIndex(all.String(), sheet)
		next, _ := slices.BinarySearch(starts, at+1)
		end, endsLine := slices.BinarySearch(starts, at+len(sheet))
		if at >= 0 && starts[next-1] == at && endsLine && end-(next-1) > to-from {
			from, to, found = next-1, end, true
		}
	}
	return from, to, found
}

// corpus is some mails, made quick to search.
type corpus struct {
	index *suffixarray.Index
	lines map[string]bool
}

func newCorpus(bodies []Body) *corpus {
	c := &corpus{lines: map[string]bool{}}
	var all []byte
	for _, body := range bodies {
		for text := range strings.Lines(body.Plain.Content + "\n" + body.HTML.Content) {
			key := keyOf(text)
			c.lines[key] = true
			all = append(all, key...)
		}
		all = append(all, '\n')
	}
	c.index = suffixarray.New(all)
	return c
}

func (c *corpus) has(key string) bool { return key != "" && len(c.index.Lookup([]byte(key), 1)) > 0 }

// joint is how much of two lines shows that they were neighbours.
const joint = 12

// hasInTurn reports whether the end of one key is followed somewhere by all of another.
func (c *corpus) hasInTurn(first, second string) bool {
	return strings.Trim(first, "#") != "" && second != "" && c.has(tail(first)+second)
}

// after gives a key with what came before it, if the two belong together.
func (c *corpus) after(last, key string) string {
	if c.hasInTurn(last, key) {
		return tail(last) + key
	}
	return key
}

func tail(key string) string {
	return key[max(0, len(key)-joint):]
}

// linkShape finds what a mail program puts in when it makes text of HTML.
var linkShape = regexp.MustCompile(`[<(\[](?:#\w|mailto:|https?:|cid:)[^>)\]\s]*|\S*%[0-9A-F]{2}\S*|\[image:[^\]]*`)

// keyOf gives what is left of a line however it is quoted, spaced, wrapped or
// encoded: its plain letters and digits, and the "#" that makes a remark of them.
func keyOf(text string) string {
	if strings.ContainsAny(text, "<[(%") {
		text = linkShape.ReplaceAllString(text, "")
	}
	key := make([]byte, 0, len(text))
	for _, b := range []byte(text) {
		switch {
		case 'A' <= b && b <= 'Z':
			key = append(key, b-'A'+'a')
		case 'a' <= b && b <= 'z', '0' <= b && b <= '9', b == '#':
			key = append(key, b)
		}
	}
	return string(key)
}
