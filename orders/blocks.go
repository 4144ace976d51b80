package orders

import (
	"fmt"

	"dday/orders/internal/grammar"
	"dday/orders/internal/salvage"
)

// block is an "if" whose "endif" has not come yet (O2).
type block struct {
	line   int
	test   *Test // that an order here needs, those of the blocks round it too
	rest   *Test // that the branches still to come need
	broken int   // the line of a condition that can't be read, if orders here depend on one
	ended  bool  // its "else" has come
	first  int   // the index in the sheet of the first order that may depend on it
}

type blocks struct {
	open []block
	// suspect is the index in the sheet of the first order after the latest line
	// that may have been meant to open a block, or -1.
	suspect int
}

func (b *blocks) top() block {
	if len(b.open) == 0 {
		return block{}
	}
	return b.open[len(b.open)-1]
}

// readBlockLine reads "if", "else" or "endif", readable or not.
func (r *reader) readBlockLine(e *salvage.Entry, reading *salvage.Reading) {
	if reading.Fault != nil {
		r.reject(e, reading)
	}
	switch {
	case reading.Kind == grammar.If && reading.Trails() && r.followsOrder(e) && !r.HasEndIf:
		r.failTrailing(e, reading)
	case reading.Kind == grammar.If:
		r.openBlock(e, reading)
	case len(r.blocks.open) == 0:
		r.stray(e, reading)
	case reading.Kind == grammar.EndIf:
		r.blocks.open, r.blocks.suspect = r.blocks.open[:len(r.blocks.open)-1], -1
	default:
		r.branch(e, reading)
	}
}

// failTrailing voids the order to which a condition was added on the next line.
func (r *reader) failTrailing(e *salvage.Entry, reading *salvage.Reading) {
	if reading.Fault == nil {
		r.failCondition(e.Number, r.secrets.Show(e.Body)+" may be for the order above, or for those below",
			"put a condition on the same line as its order")
	}
	r.void(r.above.first, r.lex.Rulings.Condition, fmt.Sprintf("may depend on line %d", e.Number))
}

func (r *reader) openBlock(e *salvage.Entry, reading *salvage.Reading) {
	outer := r.blocks.top()
	b := block{line: e.Number, rest: outer.test, broken: outer.broken, first: len(r.sheet.Orders)}
	follows := r.followsOrder(e) || r.above.isOrder && reading.Restrains()
	if follows && !reading.EndsInColon() && (e.Tail || !r.HasEndIf) {
		b.first = r.above.first // with no "endif", it may be the end of that order
	}
	if len(r.blocks.open) >= maxBlocks && b.broken == 0 {
		b.broken = e.Number
		r.failCondition(e.Number, fmt.Sprintf("blocks are nested deeper than the limit of %d", maxBlocks), "")
	}
	r.blocks.open = append(r.blocks.open, b)
	r.branch(e, reading)
}

// branch starts the orders under an "if", an "else if" or an "else".
func (r *reader) branch(e *salvage.Entry, reading *salvage.Reading) {
	b := &r.blocks.open[len(r.blocks.open)-1]
	switch {
	case b.broken > 0:
	case reading.Fault != nil:
		b.broken = e.Number
	case b.ended:
		b.broken = e.Number
		r.failCondition(e.Number, fmt.Sprintf(`the "if" of line %d has had its "else" already`, b.line), "")
	case len(b.rest.Simple()) > grammar.MaxTests:
		b.broken = e.Number
		r.failCondition(e.Number, fmt.Sprintf("the block has more than the limit of %d tests", grammar.MaxTests), "")
	case reading.Test == nil:
		b.test, b.ended = b.rest, true
	default:
		b.test, b.rest = grammar.Both(b.rest, reading.Test), grammar.Both(b.rest, grammar.Negate(reading.Test))
	}
}

// stray reads an "else" or an "endif" that has no "if". What was meant for one voids the orders after it.
func (r *reader) stray(e *salvage.Entry, reading *salvage.Reading) {
	if reading.Fault == nil {
		r.failCondition(e.Number, r.secrets.Show(e.Body)+` has no line "if" above it`,
			`open the block with a line like "if enemy at PLACE"`)
	}
	if r.blocks.suspect >= 0 {
		why := fmt.Sprintf(`may be in the block that line %d belongs to, whose "if" is missing`, e.Number)
		r.void(r.blocks.suspect, r.lex.Rulings.Condition, why)
	}
	if r.blocks.suspect = -1; reading.Kind == grammar.Else {
		r.blocks.open = []block{{line: e.Number, broken: e.Number, first: len(r.sheet.Orders)}}
	}
}

// closeBlocks voids what may depend on an "if" that is never closed: its end is anybody's guess.
func (r *reader) closeBlocks() {
	if len(r.blocks.open) == 0 {
		return
	}
	b := r.blocks.open[0]
	if b.broken != b.line {
		r.failCondition(b.line, `this "if" has no "endif", so it may be for one order or for all below it`,
			`put "endif" under the last order that depends on it`)
	}
	r.void(b.first, r.lex.Rulings.Condition, fmt.Sprintf("may depend on line %d", b.line))
}

func (r *reader) failCondition(line int, message, hint string) {
	r.problem(Problem{Line: line, Severity: Error, Rule: r.lex.Rulings.Condition, Message: message, Hint: hint})
}

// void takes back the orders from an index on, each with an error.
func (r *reader) void(first int, rule, why string) {
	first = min(first, len(r.sheet.Orders))
	for _, order := range r.sheet.Orders[first:] {
		if order.If = nil; order.Unit == All {
			order.Unit, order.Args = "", []string{All}
		}
		r.problem(Problem{Line: order.Line, Severity: Error, Rule: rule, Unit: order.Unit,
			Message: r.secrets.Show(order.String()) + " is void, since it " + why})
	}
	r.sheet.Orders = r.sheet.Orders[:first]
}
