package file

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"dday/orders/plain"
	"dday/orders/yamlfile"
)

// A roster is a scenario's units as a table that a spreadsheet has saved.
type roster struct {
	name      string
	separator rune
	keys      []string // a unit's key for each column, or "" for one that is not read
	titles    []string // of the columns
	skipped   []string // the columns that are not read, as a warning names them
	records   []yamlfile.Record
}

// otherTitles has what a column may be called besides its key, folded.
var otherTitles = map[string]string{
	"unit": "id", "unitid": "id", "counter": "id", "fullname": "name", "unitname": "name",
	"type": "kind", "unittype": "kind", "arm": "kind", "adm": "factors",
	"defense": "defence", "att": "attack", "def": "defence", "move": "movement",
	"hex": "at", "place": "at", "location": "at", "position": "at", "start": "at",
	"arrival": "arrives", "turn": "arrives", "arrivalturn": "arrives", "turnofarrival": "arrives",
	"entry": "arrives", "enters": "arrives", "entryturn": "arrives", "turnofentry": "arrives", "gameturn": "arrives",
	"reinforcement": "arrives", "reinforcementturn": "arrives", "available": "arrives", "turnavailable": "arrives",
}

// rosterKeys has the keys of a unit that a scenario has use for.
var rosterKeys = []string{
	"id", "name", "side", "kind", "factors", "attack", "defence", "movement", "at", "arrives",
	"home", "set-up", "within", "garrison", "retreat", "drops",
}

// unitList gives a scenario's units: a list, or the rows of the CSV file that n names. The
// function is to be called once they have been read.
func (r *reader) unitList(n yamlfile.Node) (list yamlfile.Node, done func()) {
	if !n.IsScalar() {
		return n, func() {}
	}
	t, err := openRoster(r.file, n.Text())
	if err != nil {
		n.Fail("%v", err)
		return yamlfile.Node{}, func() {}
	}
	table := yamlfile.Records(t.name, t.records)
	return table.Root(), func() { r.file.Adopt(table) }
}

// SkippedColumns gives a sentence for each column of a scenario's CSV file that [Start] does not read.
func SkippedColumns(scenario *yamlfile.File) (slips []string) {
	units := scenario.Root().Get("units")
	if !units.IsScalar() {
		return nil
	}
	t, err := openRoster(scenario, units.Text())
	if err != nil {
		return nil // Start tells of it
	}
	for _, column := range t.skipped {
		slips = append(slips, fmt.Sprintf(`in %s: column %s is skipped; title it with a unit's key, `+
			`such as "arrives", or start its title with "#" if it holds notes`, plain.Safe(units.Text()), column))
	}
	return slips
}

func openRoster(scenario *yamlfile.File, path string) (*roster, error) {
	if scenario.ReadBeside == nil {
		return nil, fmt.Errorf("%s is not in a folder, so it must list its units itself", scenario.Name)
	}
	name, data, err := scenario.ReadBeside(path)
	if err != nil {
		return nil, fmt.Errorf(`"units" is neither a list nor a CSV file that opens: %w`, err)
	}
	text, err := plain.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w; save the units as CSV", name, err)
	}
	for _, separator := range ",;\t|" {
		t := roster{name: name, separator: separator}
		switch err := t.read(text); {
		case t.keys == nil:
		case err != nil:
			return nil, err
		case len(t.records) == 0:
			return nil, fmt.Errorf("%s has no units under its header row", name)
		default:
			return &t, nil
		}
	}
	return nil, fmt.Errorf("%s has no header row, such as: id,name,side,kind,attack,defence,movement,at", name)
}

// read reads the table as if its cells were parted by its separator. If they are not, it finds no header.
func (t *roster) read(text string) error {
	const mostAboveHeader = 50
	rows := csv.NewReader(strings.NewReader(text))
	rows.Comma, rows.FieldsPerRecord, rows.LazyQuotes = t.separator, -1, true
	rows.TrimLeadingSpace = t.separator != '\t'
	for count := 0; t.keys != nil || count < mostAboveHeader; count++ {
		cells, err := rows.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return fmt.Errorf("%s: %w", t.name, err)
		}
		line, _ := rows.FieldPos(0)
		if err := t.add(line, cells); err != nil {
			return fmt.Errorf("%s:%d: %w", t.name, line, err)
		}
	}
	return nil
}

func (t *roster) add(line int, cells []string) error {
	const mostCells = 1000
	if len(cells) > mostCells || len(t.records) == mostUnits {
		return fmt.Errorf("the limit is %d units and %d columns", mostUnits, mostCells)
	}
	for i, cell := range cells {
		if t.keys != nil && t.swallowsRows(cell) {
			return errors.New("a quote is not closed")
		}
		cells[i] = tidyCell(cell)
	}
	switch {
	case isHeader(cells):
		return t.readHeader(cells)
	case t.keys == nil || t.isRemark(cells):
		return nil
	}
	record, err := t.record(cells)
	t.records = append(t.records, yamlfile.Record{Line: line, Cells: record})
	return err
}

// swallowsRows tells a cell that has run on into the next row from one with a line break in it.
func (t *roster) swallowsRows(cell string) bool {
	return strings.Contains(cell, "\n") && strings.Count(cell, string(t.separator)) >= len(t.keys)-1
}

// tidyCell undoes the ways of making a spreadsheet leave a value alone, and of leaving a cell empty.
func tidyCell(cell string) string {
	cell = strings.Join(strings.Fields(strings.Map(printing, cell)), " ")
	if inner, isFormula := strings.CutPrefix(cell, `="`); isFormula {
		cell = strings.TrimSuffix(inner, `"`)
	}
	if len(cell) > 1 && cell[0] == '\'' && unicode.IsDigit(rune(cell[1])) {
		cell = cell[1:]
	}
	if slices.Contains([]string{"-", "n/a", "#n/a", "na", "null", "none", "nan"}, strings.ToLower(cell)) {
		return ""
	}
	return cell
}

func printing(r rune) rune {
	switch {
	case unicode.Is(unicode.Cf, r) && r != '\u200d': // which joins letters
		return -1
	case unicode.Is(unicode.Pd, r) || r == '−':
		return '-'
	}
	return r
}

// keyOf gives the key that a column's title stands for, or "". A note in brackets is no part of it.
func keyOf(title string) string {
	title, _, _ = strings.Cut(title, "(")
	folded := lettersOf(title)
	if i := slices.IndexFunc(rosterKeys, func(key string) bool { return lettersOf(key) == folded }); i >= 0 {
		return rosterKeys[i]
	}
	return otherTitles[folded]
}

func lettersOf(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// isHeader reports whether a row has several titles. No unit has more than one or two by chance.
func isHeader(cells []string) bool {
	const least = 3
	titles := 0
	for _, cell := range cells {
		if keyOf(cell) != "" {
			titles++
		}
	}
	return titles >= least
}

// readHeader reads the titles. Any that is nothing like a key heads the author's own notes.
func (t *roster) readHeader(titles []string) error {
	for titles[len(titles)-1] == "" {
		titles = titles[:len(titles)-1]
	}
	t.titles, t.keys = titles, make([]string, len(titles))
	for i, title := range titles {
		t.keys[i] = keyOf(title)
		if t.keys[i] == "" && title != "" && title[0] != '#' {
			t.skip(strconv.Quote(plain.Clip(title)))
		}
	}
	for i, title := range titles {
		if first := slices.Index(t.keys, t.keys[i]); t.keys[i] != "" && first < i {
			return fmt.Errorf("the columns %q and %q both give a unit's %q; rename one",
				plain.Clip(titles[first]), plain.Clip(title), t.keys[i])
		}
		near, slip := plain.Nearest(title, rosterKeys)
		if slip && t.keys[i] == "" && !slices.Contains(t.keys, near) {
			return fmt.Errorf("unknown column %q; did you mean %q?", plain.Clip(title), near)
		}
	}
	return t.complete()
}

func (t *roster) skip(column string) {
	const most = 20 // more would bury the other warnings
	if len(t.skipped) < most && !slices.Contains(t.skipped, column) {
		t.skipped = append(t.skipped, column)
	}
}

// complete names a column that no unit can do without, if it is missing.
func (t *roster) complete() error {
	needed := []string{"id", "side", "kind", "at"}
	if !slices.Contains(t.keys, "factors") {
		needed = append(needed, "attack", "defence", "movement")
	}
	for _, key := range needed {
		if !slices.Contains(t.keys, key) {
			return fmt.Errorf("the header row has no column %q; it needs id, side, kind, at, "+
				"and either factors or attack, defence and movement", key)
		}
	}
	return nil
}

func (t *roster) cell(cells []string, key string) string {
	if i := slices.Index(t.keys, key); i >= 0 && i < len(cells) {
		return cells[i]
	}
	return ""
}

// isRemark reports whether a row is empty, a heading, a total, or struck out with "#".
func (t *roster) isRemark(cells []string) bool {
	filled := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
	if len(filled) == 0 || strings.HasPrefix(filled[0], "#") {
		return true
	}
	id := strings.ToLower(t.cell(cells, "id"))
	if len(filled) == 1 { // an id alone is a unit left unfinished
		return !strings.ContainsAny(id, "0123456789") || strings.Contains(id, " ")
	}
	total := slices.Contains([]string{"total", "totals", "subtotal", "sum"}, lettersOf(filled[0]))
	return total && t.cell(cells, "kind") == ""
}

// record gives a row's keys and values.
func (t *roster) record(cells []string) (record []string, err error) {
	for i, cell := range cells {
		switch {
		case cell == "" || cell == "0" && i < len(t.keys) && (t.keys[i] == "arrives" || t.keys[i] == "garrison"):
		case i >= len(t.keys):
			return nil, fmt.Errorf("%q is in no column; a name with %q in it needs quotes, and notes need a title",
				plain.Clip(cell), t.separator)
		case t.keys[i] != "":
			record = append(record, t.keys[i], asYAML(t.keys[i], cell))
		case t.titles[i] == "":
			t.skip(strconv.Itoa(i + 1))
		}
	}
	if t.cell(cells, "at") == "" && t.cell(cells, "arrives") != "" {
		record = append(record, "at", "reserve")
	}
	return record, nil
}

// asYAML undoes what a spreadsheet does to whole numbers and to truth.
func asYAML(key, cell string) string {
	switch word := strings.ToLower(cell); {
	case key == "id" || key == "name" || !strings.ContainsAny(cell, ".,+") && key != "home":
		return cell
	case slices.Contains([]string{"1", "x", "y", "wahr", "vrai", "waar"}, word):
		return "true"
	case slices.Contains([]string{"0", "n", "falsch", "faux", "onwaar"}, word):
		return "false"
	}
	number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err != nil || number != math.Trunc(number) {
		return cell
	}
	if key == "at" || key == "retreat" {
		return fmt.Sprintf("%04.0f", number)
	}
	return fmt.Sprintf("%.0f", number)
}
