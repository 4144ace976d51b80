package salvage

import (
	"fmt"
	"slices"
	"strings"

	"dday/orders/internal/grammar"
	"dday/orders/plain"
)

// This file reads what a table's cells say beyond their titles, for which it takes a game's words.

// cell is one of a row, with its column's title.
type cell struct{ title, text string }

// beside gives a row's cells that are passed over, or whose columns have no sure meaning.
func (tb *table) beside(cells []string) (beside []cell) {
	for i, c := range tb.columns {
		if cells[i] != "" && (c.unsure || c.role == idleColumn) {
			beside = append(beside, cell{c.title, cells[i]})
		}
	}
	return beside
}

// arrowed gives a row's order for a phase with an arrow after its units,
// if it is in a column such as "To" or "Phase 2", where a place alone means a move.
func (tb *table) arrowed(cells []string, phase int) string {
	unit := tb.unit(cells)
	for i, c := range tb.columns {
		leads := c.phase > 0 && c.role == orderColumn ||
			isAnyOf(plain.Fold(c.title), "to", "tohex", "move", "moveto", "goto", "destination", "dest")
		if leads && unit != "" && cells[i] != "" && c.phase == phase {
			return unit + " ->" + strings.TrimPrefix(tb.order(cells, phase), unit)
		}
	}
	return ""
}

// readRow reads a row again as a move, if it lacks only its order word.
func (lex *Lexicon) readRow(e *Entry) Reading {
	r := lex.readPieces(scan(e.Body))
	if r.Fault != nil && r.Fault.Kind == grammar.NoVerb && e.item.arrowed != "" {
		if move := lex.readPieces(scan(e.item.arrowed)); move.Firm {
			return move
		}
	}
	return r
}

// doubtCells faults a row that has an order where none is read.
func (r *Reading) doubtCells(beside []cell) bool {
	const longestOrder = 200
	lex := r.line.Lexicon
	at := slices.IndexFunc(beside, func(c cell) bool {
		w := words{lex, scan(c.text[:min(len(c.text), longestOrder)])}
		return w.isVerb(0) && !w.isName(0) && w.looksLikeOrder()
	})
	if at >= 0 {
		r.Sense, r.Firm, r.Fault = Garbled, false, &grammar.Fault{
			Cause: fmt.Sprintf("%s under %s may be an order, or only a remark",
				lex.secrets.Show(beside[at].text), lex.secrets.Show(beside[at].title)),
			Hint: `title that column like "Order", "Phase 2" or "Notes"`,
		}
	}
	return at >= 0
}
