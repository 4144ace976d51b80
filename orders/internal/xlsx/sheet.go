package xlsx

import (
	"cmp"
	"strconv"
	"strings"
)

// One of these ends the text of a cell that its writer may have meant to take
// back. They are Unicode's noncharacters, which nobody types.
const (
	Struck = "\ufdd0"
	Hidden = "\ufdd1"
)

type worksheet struct {
	Columns []struct {
		First  int    `xml:"min,attr"`
		Last   int    `xml:"max,attr"`
		Hidden bool   `xml:"hidden,attr"`
		Width  string `xml:"width,attr"`
	} `xml:"cols>col"`
	Rows   []row `xml:"sheetData>row"`
	Merges []struct {
		Range string `xml:"ref,attr"` // "B7:C9"
	} `xml:"mergeCells>mergeCell"`
}

type row struct {
	Number int    `xml:"r,attr"`
	Hidden bool   `xml:"hidden,attr"`
	Height string `xml:"ht,attr"`
	Cells  []cell `xml:"c"`
}

type cell struct {
	Place  string    `xml:"r,attr"` // "B7"
	Type   string    `xml:"t,attr"`
	Style  int       `xml:"s,attr"`
	Value  string    `xml:"v"`
	Inline *richText `xml:"is"`
}

// place counts from 1. It is zero for a cell that doesn't say where it is.
type place struct{ column, row int }

func readPlace(text string) (p place) {
	letters := strings.TrimRight(text, "0123456789")
	for _, letter := range letters {
		p.column = min(26*p.column+int(letter-'A'+1), 1<<20)
	}
	p.row, _ = strconv.Atoi(text[len(letters):])
	return p
}

// layout is how a worksheet shows its cells.
type layout struct {
	hidden [maxColumns + 1]bool
	merges map[place]place       // from the top left cell, which has the text, to the bottom right
	covers [maxColumns + 1]cover // in each column, the latest merged cell
}

type cover struct {
	text   string // in the merged cell's first column only
	bottom int
}

func (s *worksheet) layout() *layout {
	l := &layout{merges: map[place]place{}}
	for _, c := range s.Columns {
		for i := max(c.First, 1); i <= min(c.Last, maxColumns); i++ {
			l.hidden[i] = c.Hidden || c.Width == "0"
		}
	}
	for _, merge := range s.Merges {
		from, to, _ := strings.Cut(merge.Range, ":")
		l.merges[readPlace(from)] = readPlace(to)
	}
	return l
}

// show marks what is out of sight in a row, and repeats a merged cell in each of its rows.
func (l *layout) show(r row, texts []string) {
	for i := 1; i <= maxColumns; i++ {
		over, isHidden := l.covers[i], l.hidden[i] || r.Hidden || r.Height == "0"
		if r.Number <= over.bottom {
			// LibreOffice can keep the text that a merged cell covers.
			isHidden = isHidden || texts[i] != "" && texts[i] != over.text
			texts[i] = cmp.Or(texts[i], over.text)
		}
		if texts[i] == "" {
			continue
		}
		if end, ok := l.merges[place{i, r.Number}]; ok {
			l.covers[i] = cover{texts[i], end.row}
			for right := i + 1; right <= min(end.column, maxColumns); right++ {
				l.covers[right] = cover{bottom: end.row}
			}
		}
		if isHidden && !strings.HasSuffix(texts[i], Struck) {
			texts[i] += Hidden
		}
	}
}

func (w *workbook) readSheet(part string) (string, error) {
	var sheet worksheet
	if err := w.decode(part, &sheet); err != nil {
		return "", err
	}
	var text strings.Builder
	last, l := 0, sheet.layout()
	for _, row := range sheet.Rows {
		isNumbered := row.Number > 0
		row.Number = max(row.Number, last+1)
		line, err := w.readRow(row, l)
		if err != nil {
			return "", err
		}
		if line == "" && isNumbered {
			continue
		}
		if w.unsaid -= len(line) + row.Number - last; row.Number > maxRows || w.unsaid < 0 {
			return "", errTooLarge
		}
		text.WriteString(strings.Repeat("\n", row.Number-last-1) + line + "\t\n")
		last = row.Number
	}
	return text.String(), nil
}

func (w *workbook) readRow(r row, l *layout) (string, error) {
	var texts [maxColumns + 1]string
	column, size := 0, 0
	for _, c := range r.Cells {
		column = max(column+1, readPlace(c.Place).column)
		text := w.text(c)
		if text == "" {
			continue
		}
		if size += len(text); column > maxColumns || size > w.unsaid {
			return "", errTooLarge
		}
		texts[column] = text
	}
	if size == 0 {
		return "", nil
	}
	l.show(r, texts[:])
	return strings.TrimRight(strings.Join(texts[1:], "\t"), "\t"), nil
}

func (w *workbook) text(c cell) string {
	value := phrase{text: c.Value, inherits: true}
	if index, err := strconv.Atoi(c.Value); c.Inline != nil {
		value = c.Inline.phrase()
	} else if c.Type == "s" {
		if value.text = "?"; err == nil && index >= 0 && index < len(w.shared) {
			value = w.shared[index]
		}
	} else if number, err := strconv.ParseFloat(c.Value, 64); err == nil && (c.Type == "" || c.Type == "n") {
		value.text = strconv.FormatFloat(number, 'g', 15, 64) // as Excel shows it: 12.1, not 12.099999999999999
	} else {
		value.text = oneLine(c.Value)
	}
	if value.text != "" && (value.struck || value.inherits && w.styles.strikes(c.Style)) {
		return value.text + Struck
	}
	return value.text
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
