package salvage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dday/orders/plain"
)

// row gives the entries of a table's row: any heading, and an order for each phase that has one.
func (tb *table) row(e Entry, marks []string) []Entry {
	it := newItem()
	it.isRow = true
	tb.begun, tb.rows = true, tb.rows+1
	cells := tb.cells(e.Text, &it)
	it.setWhen(tb.gather(cells, turnColumn, 0), tb.gather(cells, phaseColumn, 0))
	entries := tb.headingOf(e, cells, it)
	if !tb.hasOrders() && !has(tb.columns, unitColumn) {
		return entries
	}
	it.note, it.beside = tb.gather(cells, noteColumn, 0), tb.beside(cells)
	it.phases = slices.DeleteFunc(phasesOf(tb.columns), func(phase int) bool { return tb.order(cells, phase) == "" })
	if tb.isRepeated(cells) {
		it.flaw = `it may be for this phase or, going by its column, for a later one; title that like "Phase 2 order"`
	}
	if title, may := tb.mayGivePhase(cells); may {
		it.flaw = fmt.Sprintf(`its number under %q may be its phase, or only a remark; `+
			`title that column "Phase" or "Notes"`, title)
	}
	tb.followPhase(&it)
	orders := 0
	for _, phase := range append([]int{0}, it.phases...) {
		order, own := e, it
		if order.Body = tb.order(cells, phase); order.Body == "" {
			continue
		}
		if phase > 0 {
			own.phase = phase
		}
		own.flaw, own.arrowed = cmp.Or(tb.markOf(cells, marks, phase), own.flaw), tb.arrowed(cells, phase)
		order.item, order.sorted, order.Tail = &own, true, false
		entries, orders = append(entries, order), orders+1
	}
	if orders == 0 {
		// A unit on the roster may have nothing to do, or its cell may hold the whole order.
		if unit := tb.gather(cells, unitColumn, 0); len(strings.Fields(unit)) > 1 {
			e.Body, it.flaw = cutComment(unit), cmp.Or(tb.markOf(cells, marks, 0), it.flaw)
		}
		e.item, e.sorted, e.Tail = &it, true, false
		entries = append(entries, e)
	}
	return entries
}

// cells gives a row's cells, one for each column. Any beyond the last join the last.
func (tb *table) cells(line string, it *item) []string {
	cells := cut(line, tb.separator)
	if tb.separator == spaces {
		cells = tb.spacedCells(line, it)
	}
	last := len(tb.columns) - 1
	for last > 0 && tb.columns[last].title == "" && len(cells) > len(tb.columns) {
		last--
	}
	if len(cells) > len(tb.columns) {
		cells = append(cells[:last], strings.Join(filled(cells[last:]), ","))
	}
	return append(cells, make([]string, len(tb.columns)-len(cells))...)
}

// spacedCells finds the cells of a row that has only spaces between them.
func (tb *table) spacedCells(line string, it *item) []string {
	chunks, starts := cutAtSpaces(line, false)
	if len(chunks) == len(tb.columns) {
		return chunks
	}
	cells := make([]string, len(tb.columns))
	for i, chunk := range chunks {
		if at := slices.Index(tb.starts, starts[i]); at >= 0 && len(chunks) > 1 {
			cells[at] = chunk
			continue
		}
		// The row is read as a line, which serves unless its columns would have given the phase.
		cells = make([]string, len(tb.columns))
		if tb.columns[0].role == phaseColumn {
			cells[0], line = cutWord(strings.TrimSpace(line))
		} else if has(tb.columns, phaseColumn) || len(phasesOf(tb.columns)) > 0 {
			it.flaw = "its columns can't be told apart, so it may be for any phase; put commas between the cells"
		}
		at := slices.IndexFunc(tb.columns, func(c column) bool { return c.role == unitColumn })
		cells[max(at, 0)] = line
		break
	}
	return cells
}

// headingOf gives the heading that a row has in its cells, unless the row above had it too.
func (tb *table) headingOf(e Entry, cells []string, it item) []Entry {
	if !has(tb.columns, headingColumn) && !has(tb.columns, turnColumn) {
		return nil
	}
	f, names := Fields{Turn: it.turn, Phase: it.phase}, "row"
	for i, c := range tb.columns {
		if c.role == headingColumn {
			f.take(strings.TrimSuffix(c.title, ":"), ": "+cells[i])
		}
	}
	if names += plain.Fold(f.Game + " " + f.Side); names == tb.heading || f.Side == "" && tb.heading != "" {
		return nil
	}
	tb.heading, f.doubtful = names, false
	e.Kind, e.Fields, e.sorted = HeadingLine, &f, true
	return []Entry{e}
}

// followPhase notes that an empty cell for the phase may be merged with the one above.
func (tb *table) followPhase(it *item) {
	switch {
	case it.phase != Unset:
		tb.phase = it.phase
	case it.flaw == "":
		it.above = tb.phase
	}
}

// gather joins a row's cells of one role, for one phase.
func (tb *table) gather(cells []string, r role, phase int) string {
	var words []string
	for i, c := range tb.columns {
		if c.role == r && cells[i] != "" && (c.phase == phase || r == noteColumn) {
			words = append(words, cells[i])
		}
	}
	return strings.Join(words, ", ")
}

// leadIns gives what an order has before the cell of a role.
var leadIns = map[role]string{
	viaColumn: "via", oddsColumn: "at", withinColumn: "within",
	thenColumn: "then", ifColumn: "if", unlessColumn: "unless",
}

// order gives a row's order for one phase, as a line has it.
func (tb *table) order(cells []string, phase int) string {
	var words []string
	for r := orderColumn; r <= unlessColumn; r++ {
		cell := tb.gather(cells, r, phase)
		if r >= ifColumn && len(words) > 0 {
			cell = cmp.Or(cell, tb.gather(cells, r, 0))
		}
		if first, _ := cutWord(cell); cell != "" && !isAnyOf(first, leadIns[r], "if", "unless", "only") {
			cell = strings.TrimSpace(leadIns[r] + " " + cell)
		}
		if cell != "" {
			words = append(words, cell)
		}
	}
	if len(words) == 0 {
		return ""
	}
	if aside := tb.gather(cells, asideColumn, 0); aside != "" {
		words = slices.Insert(words, 1, "("+aside+")")
	}
	return cutComment(tb.unit(cells) + " " + strings.Join(words, " "))
}

// unit gives a row's units. Their column may be the first, with no title.
func (tb *table) unit(cells []string) string {
	if !has(tb.columns, unitColumn) && tb.columns[0].title == "" && readNumber(cells[0]) == Unset {
		return cells[0]
	}
	return tb.gather(cells, unitColumn, 0)
}

// mayGivePhase reports whether a row has a later phase's number in a column of unknown title,
// in a table that gives phases in no other way. A first column that counts the rows does not.
func (tb *table) mayGivePhase(cells []string) (title string, may bool) {
	if has(tb.columns, phaseColumn) || len(phasesOf(tb.columns)) > 0 {
		return "", false
	}
	for i, c := range tb.columns {
		n := readNumber(cells[i])
		unknown := c.role == asideColumn && c.title != "" && readColumn(c.title).role == unknownColumn
		if unknown && n > 1 && n <= len(phaseNames) && (i > 0 || n != tb.rows) {
			return c.title, true
		}
	}
	return "", false
}

// isRepeated reports whether a row uses a column of orders that repeats one to its
// left, for the same phase: by the same title, or by a numbered one such as "Order 2".
func (tb *table) isRepeated(cells []string) bool {
	for i, c := range tb.columns {
		if c.role != orderColumn || cells[i] == "" {
			continue
		}
		repeats := func(left column) bool {
			return left.role == c.role && left.phase == c.phase && (left.title == c.title || c.numbered)
		}
		if slices.ContainsFunc(tb.columns[:i], repeats) {
			return true
		}
	}
	return false
}
