package salvage

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// spaces stands for the separator of a table that is laid out with spaces.
const spaces = ' '

// table is a spreadsheet's header row, and what has been read below it.
type table struct {
	columns   []column
	separator rune
	starts    []int // of a table laid out with spaces: where its columns do
	last      int   // the number of its latest line
	heading   string
	phase     int  // in the latest row that gave one
	begun     bool // it has a row
	rows      int
	marks     []string // of its header row
}

// readTables makes entries of a spreadsheet's rows. The header row says what
// each column means; without one, a row is read as the line of its cells.
func (t *Text) readTables() {
	with := map[int][]Entry{}
	var tb *table
	var loose []int // the rows under no header
	for i := 0; i < len(t.Entries); i++ {
		e := &t.Entries[i]
		if e.sorted || e.Zone == InReport {
			continue
		}
		separator := separatorOf(e.Text)
		switch header := t.header(e, separator, tb); {
		case header != nil:
			tb = header
		case separator != spaces && t.readCells(e, cut(e.Text, separator)):
			tb.reach(e)
		case tb.holds(e):
			joined := t.joinRow(i, with)
			with[i], tb.last = tb.row(*e, t.marks[e.Number]), t.Entries[i+joined].Number
			i += joined
		case separator != spaces && e.Zone == Fresh:
			loose = append(loose, i)
		default:
			tb.reach(e)
		}
	}
	t.doubtGaps(loose)
	t.replace(with)
}

// separatorOf gives what most likely parts a line's cells.
func separatorOf(line string) rune {
	if strings.Contains(line, "\t") {
		return '\t'
	}
	best, most := rune(spaces), 0
	for _, separator := range "|;," {
		if count := strings.Count(line, string(separator)); count > most {
			best, most = separator, count
		}
	}
	return best
}

// buffers spares each row the 4 KB that a csv.Reader would take for itself.
var buffers = sync.Pool{New: func() any { return bufio.NewReader(nil) }}

// cut gives a row's cells.
func cut(line string, separator rune) []string {
	if separator == '|' {
		line = strings.TrimPrefix(line, "|")
	}
	cells := strings.Split(line, string(separator))
	if strings.Contains(line, `"`) {
		buffer := buffers.Get().(*bufio.Reader)
		defer buffers.Put(buffer)
		buffer.Reset(strings.NewReader(line))
		reader := csv.NewReader(buffer)
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
		if record, err := reader.Read(); err == nil {
			cells = record
		}
	}
	for i, cell := range cells {
		if cells[i] = strings.TrimSpace(cell); strings.Trim(cells[i], "-_. ") == "" || isAnyOf(cells[i], "n/a") {
			cells[i] = ""
		}
	}
	return cells
}

func filled(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}

// readCells takes a row whose cells make a heading, a request, a message or a comment, after any row number.
func (t *Text) readCells(e *Entry, cells []string) bool {
	all, full := len(cells), filled(cells)
	numbered := len(full) > 1 && readNumber(full[0]) != Unset && isDigit(full[0][0])
	if numbered {
		full = full[1:]
	}
	row := Entry{Line: Line{Text: strings.Join(full, " ")}}
	isRow := numbered || len(full) < all && cells[all-1] == "" || strings.HasPrefix(e.Text, `"`)
	// As typed, a line may be a heading already, with a comma in its word or its game's name.
	if typed := *e; !isRow && (typed.sort() != "" || typed.Kind != OtherLine) {
		return typed.Kind != EmptyLine || !strings.HasPrefix(e.Text, "#"+string(separatorOf(e.Text)))
	}
	if len(full) == 2 && isAnyOf(strings.TrimSuffix(full[0], ":"), "message", "tell", "moderator") {
		row.Text = strings.TrimSuffix(full[0], ":") + ": " + full[1]
	}
	if row.sort() != "" || row.Kind == OtherLine || !isRow && row.Kind != HeadingLine && row.Kind != MessageLine {
		return false
	}
	e.Body, t.Numbered = row.Text+" ", t.Numbered || numbered && row.Kind == HeadingLine
	return true
}

// header reads a line as a table's header row, or gives nil.
func (t *Text) header(e *Entry, separator rune, above *table) *table {
	if e.Zone != Fresh || len(e.Text) > 1000 || len(e.Text) < 3 {
		return nil
	}
	tb := &table{separator: separator, last: e.Number, marks: t.marks[e.Number]}
	cells := cut(e.Text, separator)
	if separator == spaces {
		if !strings.Contains(lowerASCII(e.Text), "unit") || strings.HasPrefix(e.Text, "# ") && e.Text[2] != ' ' {
			return nil
		}
		cells, tb.starts = cutAtSpaces(e.Text, true)
	}
	columns, unknown, ok := readHeader(cells)
	if !ok || unknown > 0 && (separator == spaces || isHeadingRow(cells)) {
		return nil
	}
	var over []column
	if above != nil && above.last+1 == e.Number && !above.begun {
		over = above.columns
	}
	settle(columns, over)
	t.warnOfColumns(e, columns)
	tb.columns, t.HasTable = columns, t.HasTable || separator != spaces
	e.Kind, e.sorted = EmptyLine, true
	return tb
}

func isHeadingRow(cells []string) bool {
	_, _, ok := parseHeading(strings.TrimLeft(strings.Join(filled(cells), " "), "0123456789 "))
	return ok
}

func (t *Text) warnOfColumns(e *Entry, columns []column) {
	for _, c := range columns {
		if c.role == asideColumn && c.title != "" && readColumn(c.title).role == unknownColumn {
			t.Warnings = append(t.Warnings, Note{e.Number, fmt.Sprintf("the column %q is taken for remarks", c.title),
				`the columns of an order are "Unit", "Order", "Hex" and "Phase"`})
		}
	}
}

var (
	spacedCell = regexp.MustCompile(`\S+( \S+)*`)
	spacedWord = regexp.MustCompile(`(?i)phase \d\b|\S+`)
	opensCell  = regexp.MustCompile(`(^|[\t,;])"([^"]|"")*$`)
)

// cutAtSpaces gives the cells of a line that is laid out with two spaces or more, and where
// they start. A header may have single spaces, and then its columns start nowhere.
func cutAtSpaces(line string, isHeader bool) (cells []string, starts []int) {
	for _, span := range spacedCell.FindAllStringIndex(line, -1) {
		cells, starts = append(cells, line[span[0]:span[1]]), append(starts, span[0])
	}
	if isHeader && len(cells) == 1 {
		return spacedWord.FindAllString(line, -1), nil
	}
	return cells, starts
}

// reach takes the table down to a line that is no row, if that touches it.
func (tb *table) reach(e *Entry) {
	if tb != nil && e.Number == tb.last+1 {
		tb.last = e.Number
	}
}

// holds reports whether a line is a row of the table.
func (tb *table) holds(e *Entry) bool {
	if tb == nil || e.Zone != Fresh || !has(tb.columns, unitColumn) && !tb.hasOrders() && tb.heading != "" {
		return false
	}
	touches := e.Number == tb.last+1
	if tb.separator == spaces {
		typed := *e
		return touches && typed.sort() == "" && typed.Kind == OtherLine && hasID(e.Text)
	}
	if !strings.ContainsRune(e.Text, tb.separator) {
		return false
	}
	return touches || tb.separator == '\t' || len(cut(e.Text, tb.separator)) == len(tb.columns)
}

func (tb *table) hasOrders() bool {
	return has(tb.columns, orderColumn) || has(tb.columns, placeColumn)
}

// joinRow joins to a row the lines of a cell in quotes that has several, and returns how many it took.
func (t *Text) joinRow(index int, with map[int][]Entry) int {
	const mostLines = 20
	e := &t.Entries[index]
	text := e.Text
	if strings.Count(text, `"`)%2 == 0 || !opensCell.MatchString(text) {
		return 0
	}
	for n := 1; n <= mostLines && index+n < len(t.Entries); n++ {
		if text += " " + t.Entries[index+n].Text; strings.Count(text, `"`)%2 == 0 {
			for i := 1; i <= n; i++ {
				with[index+i] = nil
			}
			e.Text = text
			return n
		}
	}
	return 0
}

// doubtGaps finds, among rows under no header, an order that stands in a later column than its neighbours' do.
func (t *Text) doubtGaps(rows []int) {
	first := map[int]int{} // by index: the first column that holds a whole order
	least, isSheet := -1, false
	for _, i := range rows {
		cells := cut(t.Entries[i].Text, separatorOf(t.Entries[i].Text))
		column := slices.IndexFunc(cells, func(c string) bool { return strings.Contains(c, " ") || isAnyOf(c, "hold") })
		if column < 1 || !hasID(strings.Join(cells[:column], " ")) {
			continue
		}
		if least < 0 || column < least {
			least = column
		}
		if cells[column-1] == "" {
			first[i] = column
		}
		isSheet = isSheet || cells[len(cells)-1] == ""
	}
	for i, column := range first {
		if isSheet && column > least {
			it := newItem()
			it.flaw = `it may be for this phase or, going by its column, for a later one; ` +
				`title the columns like "Unit, Phase 1, Phase 2"`
			t.Entries[i].item = &it
		}
	}
}

// IsRow reports whether a line opens with a cell of one character, as a numbered row does.
func (e *Entry) IsRow() bool {
	cells := filled(cut(e.Text, separatorOf(e.Text)))
	return separatorOf(e.Text) != spaces && len(cells) > 1 && len(cells[0]) == 1
}
