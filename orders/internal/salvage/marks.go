package salvage

import (
	"cmp"
	"strings"

	"dday/orders/internal/xlsx"
)

const (
	struckFlaw = "it is struck out, in whole or in part, so it may be meant or taken back; " +
		"delete what you don't mean, and write the rest in a plain font"
	hiddenFlaw = "it is hidden in the worksheet, in whole or in part, so it may be meant or taken back; " +
		"show its row and columns, or delete it"
)

// cutMarks takes a workbook's marks out of a line, and keeps the flaw that they give to each cell.
func (t *Text) cutMarks(line *Line) {
	if !strings.ContainsAny(line.Text, xlsx.Struck+xlsx.Hidden) {
		return
	}
	cells := strings.Split(line.Text, "\t")
	flaws := make([]string, len(cells))
	for i, cell := range cells {
		if text, ok := strings.CutSuffix(cell, xlsx.Struck); ok {
			cells[i], flaws[i] = text, struckFlaw
		} else if text, ok := strings.CutSuffix(cell, xlsx.Hidden); ok {
			cells[i], flaws[i] = text, hiddenFlaw
		}
	}
	if t.marks == nil {
		t.marks = map[int][]string{}
	}
	line.Text, t.marks[line.Number] = strings.Join(cells, "\t"), flaws
}

// markOf gives the flaw of a marked cell that is part of a row's order for a phase.
// A title that is struck out stands for its column.
func (tb *table) markOf(cells, marks []string, phase int) string {
	for i, c := range tb.columns {
		isShared := c.role == unitColumn || c.role == phaseColumn || c.role == turnColumn ||
			c.phase == 0 && (c.role == ifColumn || c.role == unlessColumn)
		switch {
		case cells[i] == "", !isShared && (c.role > asideColumn || c.phase != phase):
		case i < len(marks) && marks[i] != "" && (c.role != asideColumn || !has(tb.columns, placeColumn)):
			return marks[i]
		case i < len(tb.marks) && tb.marks[i] == struckFlaw:
			return struckFlaw
		}
	}
	return ""
}

// doubtMarks flaws the marked lines that are no table's rows. The heading is
// read all the same, since it is checked against the game.
func (t *Text) doubtMarks() {
	with := map[int][]Entry{}
	for i := range t.Entries {
		e, it := &t.Entries[i], newItem()
		it.flaw = cmp.Or(t.marks[e.Number]...)
		switch {
		case it.flaw == "", e.Kind == EmptyLine, e.item != nil && e.item.isRow:
		case e.Kind == OtherLine:
			e.item = &it
		case e.Kind != HeadingLine:
			e.makeOther()
			e.item, e.Listed = &it, true
		case i > t.HeadingEnd && e.Fields.onlyWhen():
			with[i] = []Entry{*e, {Line: e.Line, Zone: e.Zone, Body: e.Body, Listed: true, item: &it}}
		}
	}
	t.replace(with)
}
