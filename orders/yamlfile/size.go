package yamlfile

import (
	"fmt"
	"strconv"
	"strings"
)

const (
	maxValues = 2_000_000
	// maxItems is room for a river on every side of the largest map's hexes.
	maxItems = 300_000
	// maxKeys is room for a town in each of them.
	maxKeys = 100_000
	// fewValues in fewBytes are parsed in a moment, and then their reader can say more exactly what is too many.
	fewValues = 50_000
	fewBytes  = 1 << 20
)

// Limits is what a large file is held to before it is parsed.
type Limits struct {
	// Items gives the most that a list or a mapping may have, by its key in lower case.
	// The keys of such a mapping are taken for names, so that a river may be called "Sea".
	// In a mapping that may have 100,000, a run of numbers such as 3-12 counts as that many items.
	Items    map[string]int
	Ceilings []Ceiling
}

// countValues goes by marks alone, and so counts those in quotes and comments too.
func countValues(text string) int {
	values := 0
	for _, mark := range [...]string{"\n", ",", "[", "{", "- ", ": "} {
		values += strings.Count(text, mark)
	}
	return values
}

func checkValues(text string) *Mistake {
	if countValues(text) > maxValues {
		return &Mistake{Message: fmt.Sprintf("the file has more than the limit of %d values", maxValues)}
	}
	return nil
}

// count gives the pieces of a large text, or the limit that it passes.
func (l Limits) count(text string) ([]piece, *Mistake) {
	if len(text) <= fewBytes && countValues(text) <= fewValues {
		return nil, nil
	}
	c := counter{limits: l, blockScalar: -1}
	for line := range strings.Lines(text) {
		if c.count(line); c.mistake != nil {
			return nil, c.mistake
		}
		c.offset += len(line)
	}
	c.endDocument()
	return inOrder(c.pieces), nil
}

func (c *counter) endDocument() {
	for len(c.open) > 0 {
		c.pop()
	}
	c.brackets, c.isInWord, c.key = 0, false, ""
}

// counter follows just enough of YAML to count the items of each list and
// mapping. It builds nothing, and leaves all that is wrong to the parser.
type counter struct {
	limits  Limits
	open    []collection
	number  int    // of the line
	offset  int    // of the line in the text
	column  int    // where the line's key starts, with its anchor or tag
	key     string // whose value is due
	pieces  []piece
	anchors anchorCounts
	mistake *Mistake

	brackets    int  // open now
	quote       byte // that opened the text which is being passed, or 0
	isInWord    bool // the last line ended in one, inside brackets
	blockScalar int  // lines indented further are text; or -1
}

type collection struct {
	key          string
	column       int // -1 if it is in brackets
	isList       bool
	items, limit int
	ceilings     []Ceiling // with their paths from here
	anchor       string
	valuesBefore int
	cutter
}

func (c *counter) count(line string) {
	c.number++
	rest := strings.TrimLeft(line, " \t")
	at := len(line) - len(rest)
	if c.quote == 0 && (rest == "" || rest[0] == '\n' || rest[0] == '#') || c.blockScalar >= 0 && at > c.blockScalar {
		return
	}
	c.blockScalar = -1
	if (strings.HasPrefix(line, "---") || strings.HasPrefix(line, "...")) && endsWord(line, 3) {
		c.endDocument()
		at = len(line) - len(strings.TrimLeft(line[3:], " \t"))
	}
	if c.quote == 0 && c.brackets == 0 {
		at = c.passSigns(line, at)
	}
	if c.column = at; c.isInWord {
		at = c.endOfWord(line, at-1)
	}
	for at < len(line) && c.mistake == nil {
		at = c.next(line, at)
	}
}

// passSigns passes each "-", "?" and ":" that a line starts with.
func (c *counter) passSigns(line string, at int) (end int) {
	for at < len(line) && endsWord(line, at+1) && c.mistake == nil {
		switch line[at] {
		case '-', '?':
			c.blockItem(line, at, line[at] == '-')
		case ':': // before the value of a key that follows a "?"
			c.enter(at, false)
		default:
			return at
		}
		at = len(line) - len(strings.TrimLeft(line[at+1:], " \t"))
	}
	return at
}

func endsWord(line string, at int) bool { return at >= len(line) || line[at] <= ' ' }

// next passes a value or a mark.
func (c *counter) next(line string, at int) (end int) {
	switch b := line[at]; {
	case c.quote != 0:
		return c.endOfQuote(line, at)
	case b <= ' ', b == ':' && (c.brackets > 0 || endsWord(line, at+1)):
	case b == '#':
		return len(line)
	case b == '[', b == '{':
		c.brackets++
		c.push(-1, b == '[')
		c.boundary(c.offset + at + 1)
	case c.brackets > 0 && (b == ']' || b == '}'):
		c.brackets, c.key, c.anchors.name = c.brackets-1, "", ""
		c.pop()
	case c.brackets > 0 && b == ',':
		c.key = ""
		c.add() // so the last item may be missed, which a comma may or may not follow
		c.boundary(c.offset + at + 1)
	case b == '!': // a tag may hold commas and brackets
		for !endsWord(line, at) {
			at++
		}
		return at
	case b == '&':
		c.passAnchor(anchorName(line[at+1:]))
		return at + 1 + len(c.anchors.name)
	case b == '*':
		name := anchorName(line[at+1:])
		if c.passAlias(name); c.brackets > 0 {
			return at + 1 + len(name)
		}
		return c.scalar(line, at)
	case c.brackets == 0 && len(c.open) > 0 && (b == '|' || b == '>'):
		c.blockScalar = c.open[len(c.open)-1].column
		return len(line)
	default:
		return c.scalar(line, at)
	}
	return at + 1
}

// scalar passes a word or a quoted text, and counts it if it is a key.
func (c *counter) scalar(line string, at int) (end int) {
	c.anchors.values++
	if line[at] == '"' || line[at] == '\'' {
		c.quote = line[at]
		end = c.endOfQuote(line, at+1)
	} else {
		end = c.endOfWord(line, at)
	}
	if strings.HasPrefix(strings.TrimLeft(line[end:], " \t"), ":") {
		if c.brackets == 0 {
			c.blockItem(line, c.column, false)
		}
		c.key, c.anchors.name = strings.Trim(line[at:end], `"' `), ""
		c.measure(line[at:end], c.ceilingsAt(""))
		return end
	}
	c.measure(line[at:end], c.ceilingsAt(c.key))
	if c.brackets == 0 && c.quote == 0 && len(c.open) > 0 {
		c.blockScalar = c.open[len(c.open)-1].column // words may go on in the next line, whatever it starts with
	}
	c.addRuns(line[at:end])
	return end
}

// addRuns counts what the runs in a row of hexes stand for.
func (c *counter) addRuns(value string) {
	if len(c.open) == 0 {
		return
	}
	top := &c.open[len(c.open)-1]
	if top.key == "" || top.isList || top.limit != maxKeys {
		return
	}
	for run := range strings.FieldsSeq(strings.Trim(value, `"'`)) {
		from, to, _ := strings.Cut(run, "-")
		first, errFirst := strconv.ParseUint(from, 10, 16)
		last, errLast := strconv.ParseUint(to, 10, 16)
		if errFirst == nil && errLast == nil && first < last {
			top.items += int(last - first) // the row itself counts for one
		}
	}
	if top.items > top.limit {
		c.fail("%q passes the limit of %d here", top.key, top.limit)
	}
}

func (c *counter) endOfWord(line string, at int) int {
	c.isInWord = false
	for at++; at < len(line); at++ {
		switch b := line[at]; {
		case b == ':' && endsWord(line, at+1), b == '#' && line[at-1] <= ' ':
			return at
		case c.brackets > 0 && (b == ',' || b == '[' || b == ']' || b == '{' || b == '}'):
			return at
		}
	}
	c.isInWord = c.brackets > 0
	return at
}

func (c *counter) endOfQuote(line string, at int) int {
	for ; at < len(line); at++ {
		if line[at] == '\\' && c.quote == '"' {
			at++
		} else if line[at] == c.quote { // a doubled ' closes the text and opens it again
			c.quote = 0
			return at + 1
		}
	}
	return len(line)
}

// blockItem counts a "-" or a key that stands at a column.
func (c *counter) blockItem(line string, column int, isList bool) {
	c.enter(column, isList)
	c.key = ""
	if c.add(); strings.TrimLeft(line[:column], " ") == "" {
		c.boundary(c.offset)
	}
}

// enter makes the collection whose items stand at a column the innermost.
func (c *counter) enter(column int, isList bool) {
	for len(c.open) > 0 {
		top := c.open[len(c.open)-1]
		if top.column == column && top.isList == isList {
			return
		}
		if top.column < column || top.column == column && isList { // a list may stand as far in as its key
			break
		}
		c.pop()
	}
	c.push(column, isList)
}

func (c *counter) push(column int, isList bool) {
	var ceilings []Ceiling
	if len(c.open) == 0 {
		ceilings = c.limits.Ceilings
	} else if c.key != "" || c.open[len(c.open)-1].isList {
		ceilings = c.ceilingsAt(c.key)
	}
	limit, ok := c.limitOfKey()
	switch {
	case ok && (!isList || limit <= maxItems):
	case isList:
		limit, c.key = maxItems, ""
	default:
		limit, c.key = maxKeys, ""
	}
	c.open = append(c.open, collection{
		key: c.key, column: column, isList: isList, limit: limit, ceilings: ceilings,
		anchor: c.takeAnchor(column), valuesBefore: c.anchors.values,
	})
	c.key = ""
	if len(c.open) > maxDepth+1 {
		c.mistake = tooDeep(c.number)
	}
}

func (c *counter) add() {
	top := &c.open[len(c.open)-1]
	top.items++
	c.anchors.name = "" // it was the last item's
	switch {
	case top.items > top.limit && top.key != "":
		c.fail("%q passes the limit of %d here", top.key, top.limit)
	case top.items > top.limit && !top.isList:
		c.fail("a mapping passes the limit of %d keys here", maxKeys)
	case top.items > top.limit, top.key == "" && top.column < 0 && top.items == maxItems:
		c.fail("a list passes the limit of %d items here", maxItems)
	}
}

func (c *counter) fail(format string, args ...any) {
	c.mistake = &Mistake{Line: c.number, Message: fmt.Sprintf(format, args...)}
}

func tooDeep(line int) *Mistake {
	return &Mistake{Line: line, Message: fmt.Sprintf("values are nested deeper than the limit of %d", maxDepth)}
}
