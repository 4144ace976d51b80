package htmltext

import "bytes"

const mostColumns = 50

// grid follows a table's cells that span rows. The rows below leave such a
// cell out, which would shift their later cells into the wrong columns.
type grid struct {
	rowNumber, column int
	merged            [mostColumns]merged // by first column
	reach             int                 // the column after the last that has had one
	open              *merged             // whose text is being written, from start
	start             int
	firstLined        int // the first row that had two cells on one line
}

func (g *grid) isData() bool { return g.firstLined > 0 && g.firstLined < g.rowNumber }

type merged struct {
	text          []byte
	columns, last int // the number of its last row
}

// startCell opens a cell, after those that reach down to its left.
func (r *renderer) startCell(a attributes) {
	r.endCell()
	for r.repeatMerged() {
	}
	r.openCell(a.span)
	if g := &r.grid; a.rows > 1 && g.column < mostColumns {
		g.merged[g.column] = merged{columns: a.span, last: g.rowNumber + a.rows - 1}
		g.open, g.start, g.reach = &g.merged[g.column], len(r.out), max(g.reach, g.column+1)
	}
	r.grid.column += a.span
}

// endCell keeps a merged cell's text, unless that has several lines, as a page's layout does.
func (r *renderer) endCell() {
	g := &r.grid
	if g.open == nil {
		return
	}
	text := bytes.TrimLeft(bytes.TrimSpace(r.out[min(g.start, len(r.out)):]), "> ")
	if len(text) <= longestRow && !bytes.ContainsAny(text, "\n\t") {
		g.open.text = bytes.Clone(text)
	}
	g.open = nil
}

func (g *grid) covers(column int) bool {
	return column < mostColumns && g.merged[column].columns > 0 && g.merged[column].last >= g.rowNumber
}

// repeatMerged writes the cell from above, if one covers the next column: it is for each of its rows.
func (r *renderer) repeatMerged() bool {
	g := &r.grid
	if !g.covers(g.column) {
		return false
	}
	m := g.merged[g.column]
	r.openCell(m.columns)
	r.text(m.text)
	g.column += m.columns
	return true
}

// endRow writes the merged cells that stand to the right of the row's own.
func (r *renderer) endRow() {
	r.endCell()
	g := &r.grid
	for column := g.column; g.column > 0 && column < g.reach; column++ {
		for g.covers(column) && g.column <= column {
			if !r.repeatMerged() {
				r.openCell(1)
				g.column++
			}
		}
	}
	g.column = 0
}
