package maps

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dday/orders/plain"
	"dday/orders/yamlfile"
)

// maxHexes is the most hexes that a map, or any one list, may name.
const maxHexes = 100_000

// ReadHex reads one land hex of m, given by its name or its town's. After a
// mistake, which it records in n's file, it gives no hex. It does the same,
// recording nothing, if n is absent or m is nil.
func ReadHex(n yamlfile.Node, m *Map) Hex {
	name := n.Text()
	if m == nil || !n.IsScalar() {
		return Hex{}
	}
	if h, ok := m.named(n, name); ok && m.needLand(n, h) {
		return h
	}
	return Hex{}
}

// ReadHexes reads land hexes of m, given as a list of hexes and towns or as
// rows and their numbers: [C4, Caen] or {C: 4-6 9}. It gives them in map
// order, each once, and records any mistake in n's file.
func ReadHexes(n yamlfile.Node, m *Map) []Hex {
	if m == nil {
		return nil
	}
	return m.readList(n, m.needLand)
}

// AppendHexes appends hexes as one YAML value in flow style, which
// [ReadHexes] reads: by rows if they lie in long runs, otherwise as a list.
func AppendHexes(text []byte, hexes []Hex) []byte {
	hexes = inMapOrder(slices.Clone(hexes))
	if len(hexes) > 0 && hexes[0].Layout().has(lineSecond) {
		slices.SortFunc(hexes, compareNames)
	}
	rows, last := 0, -1
	for _, h := range hexes {
		if first, _ := h.parts(); first != last {
			rows, last = rows+1, first
		}
	}
	// A row costs the parser two nodes, and a short list is easier to read.
	if len(hexes) > max(2*rows, 8) {
		return appendRows(text, hexes)
	}
	text = append(text, '[')
	for i, h := range hexes {
		text = append(comma(text, i), Quote(h.String())...)
	}
	return append(text, ']')
}

func compareNames(a, b Hex) int {
	firstA, secondA := a.parts()
	firstB, secondB := b.parts()
	return cmp.Or(firstA-firstB, secondA-secondB)
}

// appendRows appends hexes, which are in the order of their names, as {C: 3-12 15, D: 4}.
func appendRows(text []byte, hexes []Hex) []byte {
	text = append(text, '{')
	layout, row := hexes[0].Layout(), -1
	for i := 0; i < len(hexes); i++ {
		first, from := hexes[i].parts()
		if first != row {
			row, text = first, append(comma(text, i), Quote(string(layout.appendFirst(nil, first)))...)
			text = append(text, ':')
		}
		text = strconv.AppendInt(append(text, ' '), int64(from), 10)
		to := from
		for i+1 < len(hexes) && hexes[i+1] == layout.hex(first, to+1) {
			i, to = i+1, to+1
		}
		if to != from {
			text = strconv.AppendInt(append(text, '-'), int64(to), 10)
		}
	}
	return append(text, '}')
}

// comma appends what goes before the ith item of a list.
func comma(text []byte, i int) []byte {
	if i == 0 {
		return text
	}
	return append(text, ", "...)
}

func inMapOrder(hexes []Hex) []Hex {
	slices.SortFunc(hexes, Hex.Compare)
	return slices.Compact(hexes)
}

// named finds the hex that name, written at n, stands for.
func (m *Map) named(n yamlfile.Node, name string) (Hex, bool) {
	h, ok := m.Find(name)
	if ok {
		return h, true
	}
	// A file can have a mistake for every unit, so each must cost little.
	const mostToCompare = 300
	var known []string
	for _, town := range m.Towns[:min(len(m.Towns), mostToCompare)] {
		known = append(append(known, town.Name), town.Also...)
	}
	if near, found := plain.Nearest(name, known); found {
		n.Fail("%q is not a hex or a town; did you mean %q?", plain.Clip(name), near)
	} else {
		n.Fail("%q is not a hex (such as %s) or a town of the map%s",
			plain.Clip(name), m.Layout.Example("K12"), m.digitsHint(name, len("712")))
	}
	return Hex{}, false
}

// digitsHint points to "grid" if the land of a lettered map has a name that starts with so many digits.
func (m *Map) digitsHint(name string, digits int) string {
	if m.Layout.has(inDigits) || m.Land != nil || len(name)-len(strings.TrimLeft(name, "0123456789")) < digits {
		return ""
	}
	return `; for names such as 0712, "grid" must say "digits: columns" or "digits: rows"`
}

// needLand reports whether h, written at n, is land, and fails if not.
func (m *Map) needLand(n yamlfile.Node, h Hex) bool {
	if m.Terrain(h) == Sea {
		n.Fail(`%s is sea: the map's "land" does not list it`, h)
		return false
	}
	return true
}

// A hexList gathers the hexes that one value in a file names.
type hexList struct {
	m *Map
	// allow reports whether the list may hold a hex, and records why not.
	allow    func(yamlfile.Node, Hex) bool
	hexes    []Hex
	named    int // hexes so far, repeats and refused ones too
	mistakes int
}

func (m *Map) readList(n yamlfile.Node, allow func(yamlfile.Node, Hex) bool) []Hex {
	list := hexList{m: m, allow: allow}
	if n.IsMap() {
		for row, numbers := range m.entries(n, m.Layout.onlyNumbers) {
			list.addRow(row, numbers)
		}
	} else {
		for _, item := range n.Items() {
			list.addItem(item)
		}
	}
	if list.named > maxHexes {
		n.Fail("this names more than 100,000 hexes, which is the limit")
		return nil
	}
	return inMapOrder(list.hexes)
}

// spent reports whether reading on is pointless: the list is too long, or has
// more mistakes than anyone would be shown.
func (l *hexList) spent() bool { return l.named > maxHexes || l.mistakes > maxMistakes }

func (l *hexList) add(n yamlfile.Node, h Hex) bool {
	l.named++
	if !l.allow(n, h) {
		l.mistakes++
		return false
	}
	l.hexes = append(l.hexes, h)
	return true
}

// addItem adds a hex, a town, a block, or several that only spaces or commas part.
func (l *hexList) addItem(n yamlfile.Node) {
	text := n.Text()
	if l.spent() || !n.IsScalar() {
		return
	}
	if h, ok := l.m.Find(text); ok {
		l.add(n, h)
		return
	}
	for part := range strings.SplitSeq(text, ",") {
		for _, name := range l.m.names(part) {
			if l.spent() {
				return
			}
			l.addName(n, name)
		}
	}
}

func (l *hexList) addName(n yamlfile.Node, name string) {
	if from, to, ok := l.m.block(name); ok {
		l.addBlock(n, from, to)
	} else if h, ok := l.m.named(n, name); ok {
		l.add(n, h)
	} else {
		l.mistakes++
	}
}

// block reads "C3-F12" as its two corners.
func (m *Map) block(text string) (from, to Hex, ok bool) {
	left, right, _ := strings.Cut(text, "-")
	from, leftOK := m.Layout.Parse(strings.TrimSpace(left))
	to, rightOK := m.Layout.Parse(strings.TrimSpace(right))
	_, town := m.Find(text)
	return from, to, leftOK && rightOK && !town
}

// addBlock adds the hexes of which each part of the name is between those of two corners.
func (l *hexList) addBlock(n yamlfile.Node, from, to Hex) {
	firstA, secondA := from.parts()
	firstB, secondB := to.parts()
	for first := min(firstA, firstB); first <= max(firstA, firstB) && !l.spent(); first++ {
		l.addRun(n, first, min(secondA, secondB), max(secondA, secondB))
	}
}

// addRun stops at a mistake, which the rest would only repeat.
func (l *hexList) addRun(n yamlfile.Node, first, from, to int) {
	for from <= to && l.add(n, l.m.Layout.hex(first, from)) {
		from++
	}
}

// names splits text at its spaces if it starts with a hex, as "C4 C5" does
// and "Le Havre" does not.
func (m *Map) names(text string) []string {
	text = strings.TrimSpace(text)
	words := strings.SplitN(text, " ", maxHexes+2)
	_, town := m.Find(text)
	_, _, block := m.block(text)
	_, _, blockFirst := m.block(words[0])
	if _, hex := m.Layout.Parse(words[0]); town || block || !hex && !blockFirst {
		return []string{text}
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}

// onlyNumbers reports whether a text starts as a row's numbers do, and can't be the name of a row.
func (l Layout) onlyNumbers(text string) bool {
	_, _, numbers := cutNumber(text)
	_, row := l.parseFirst(text)
	return numbers && !row
}

// addRow adds the hexes of one "C: 3-12 15": those whose names start with C, in a row or a column.
func (l *hexList) addRow(key yamlfile.Node, numbers []yamlfile.Node) {
	layout := l.m.Layout
	line := strings.TrimSuffix(layout.firstPart(), "s")
	first, ok := layout.parseFirst(key.Text())
	if !ok {
		run, example := "A to Z, then AA, BB to ZZ", "{C: 3-12 15}"
		if layout.has(inDigits) {
			run, example = "00 to 99", "{03: 3-12 15}"
		}
		key.Fail("%q is not a %[2]s: %[2]ss run %[3]s, and a %[2]s's numbers are parted by spaces, as in %[4]s%[5]s",
			plain.Clip(key.Text()), line, run, example, l.m.digitsHint(key.Text(), 1))
		return
	}
	if layout.has(inDigits) && !numbers[0].Exists() && !l.m.inPlay { // {03: 5, 6} can't be told from {03: 5, 6: }
		key.Fail("%q is read as a %[2]s with no numbers; part a %[2]s's numbers by spaces, as in {03: 5 6}, "+
			"since a comma starts the next", key.Text(), line)
	}
	for _, item := range itemsOf(numbers) {
		rest := strings.TrimLeft(dashes.Replace(item.Text()), " ,")
		for rest != "" && !l.spent() {
			var from, to int16
			if from, to, rest, ok = cutRun(rest); !ok || int(to) > layout.most() {
				item.Fail(`%s %s: %q is not numbers from 0 to %d, lowest first, such as "3-12 15"`,
					line, layout.appendFirst(nil, first), plain.Clip(item.Text()), layout.most())
				break
			}
			l.addRun(item, first, int(from), int(to))
		}
	}
}

func (l Layout) exampleRows() string {
	return fmt.Sprintf("{%s: 3-12, %s: 3-12}", l.appendFirst(nil, 3), l.appendFirst(nil, 4))
}

// dashes undoes the other ways to write a run and to part two.
var dashes = strings.NewReplacer("..", "-", " to ", "-", "\t", " ", "\n", " ")

// cutRun takes "3-12" or "15" from the front of text.
func cutRun(text string) (from, to int16, rest string, ok bool) {
	from, rest, ok = cutNumber(text)
	to = from
	if after, dash := strings.CutPrefix(rest, "-"); ok && dash {
		to, rest, ok = cutNumber(strings.TrimLeft(after, " "))
	}
	return from, to, strings.TrimLeft(rest, " ,"), ok && from <= to
}

func cutNumber(text string) (number int16, rest string, ok bool) {
	rest = strings.TrimLeft(text, "0123456789")
	value, err := strconv.ParseInt(text[:len(text)-len(rest)], 10, 16)
	return int16(value), strings.TrimLeft(rest, " "), err == nil && value <= maxNumber
}
