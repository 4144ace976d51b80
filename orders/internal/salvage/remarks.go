package salvage

import (
	"slices"

	"dday/orders/internal/grammar"
)

// cutRemarks takes what is in round brackets out of a line. It leaves a point,
// a phase, a term or a condition, and the brackets that group tests.
func (w words) cutRemarks() (kept, remarks []piece) {
	if !slices.ContainsFunc(w.pieces, func(p piece) bool { return p.isMark("(") }) {
		return w.pieces, nil
	}
	inTest := w.piece(0).is("elif", "elseif", "elsif")
	for at := 0; at < len(w.pieces); at++ {
		p := w.pieces[at]
		inTest = (inTest || w.isKeyword(at, "if", "unless")) && !p.isMark(";")
		if !p.isMark("(") || inTest && opensTest(kept) {
			kept = append(kept, p)
			continue
		}
		end := w.closing(at)
		if end == len(w.pieces) {
			return append(kept, w.pieces[at:]...), remarks
		}
		if inside := (words{w.Lexicon, w.pieces[at+1 : end]}); inside.isNoRemark(inTest) {
			kept = append(kept, inside.pieces...)
		} else {
			remarks = append(append(remarks, inside.pieces...), piece{kind: comma})
		}
		at = end
	}
	return kept, remarks
}

// opensTest reports whether a test is due after these words.
func opensTest(before []piece) bool {
	last := before[len(before)-1]
	return last.is("if", "unless", "elif", "elseif", "elsif", "not", "and", "or") || last.isMark("(&")
}

// closing gives the index of the bracket that closes the one at open, or the length of the line.
func (w words) closing(open int) int {
	depth := 0
	for at := open; at < len(w.pieces); at++ {
		if w.pieces[at].isMark("(") {
			depth++
		} else if w.pieces[at].isMark(")") {
			depth--
		}
		if depth == 0 {
			return at
		}
	}
	return len(w.pieces)
}

func (w words) isNoRemark(inTest bool) bool {
	isPoint := len(w.pieces) > 1 &&
		!slices.ContainsFunc(w.pieces, func(p piece) bool { return !p.isNumber() && !p.isMark(",.") })
	_, isCondition := w.opensCondition(0)
	term, end := w.termAt(0, false)
	isTerm := len(term) > 0 && end == len(w.pieces) && !w.pieces[0].isNumber() // "(3-1)" may be only a note
	joinsTest := inTest && w.piece(0).is("and", "or", "not", "but")
	putsOff := len(w.pieces) == 2 && w.piece(0).is("next") && w.piece(1).is("phase", "turn")
	return isPoint || isCondition || isTerm || joinsTest || putsOff || namesPhase(spell(w.pieces))
}

func namesPhase(text string) bool {
	found, rest, ok := parseHeading(text)
	return ok && rest == "" && found.Phase != Unset
}

// isHedge reports whether words start here with which people make an order depend on something.
func (w words) isHedge(at int) bool {
	first, second := w.piece(at), w.piece(at+1)
	switch first.key {
	case "if", "unless", "provided", "providing", "assuming", "supposing", "otherwise", "else", "depending",
		"when", "whenever", "until", "till", "except", "alternatively", "failing", "conditional", "conditionally",
		"contingency", "wenn", "sofern", "sonst", "si", "sinon", "sauf", "indien", "tenzij":
		if first.is("if") && w.meansWhether(at) {
			return false
		}
	case "nur", "solo", "somente", "alleen", "enkel", "bara", "kun", "tylko": // "only if"
		return second.is("falls", "se", "als", "om", "hvis", "jesli", "quando", "cuando")
	case "in", "on", "upon":
		return second.is("case", "condition", "success", "failure") || second.is("the") && w.piece(at+2).is("event")
	case "long", "soon":
		return second.is("as")
	case "plan", "option":
		return second.is("b", "c")
	case "subject":
		return second.is("to")
	case "only":
		return second.is("after", "once", "with", "where", "should", "against", "on", "in", "at")
	case "depends", "dependent", "contingent":
		return second.is("on", "upon")
	default:
		return false
	}
	return w.isKeyword(at, first.key)
}

// meansWhether knows the "if" of "let me know if" and "not sure if".
func (w words) meansWhether(at int) bool {
	first, second := w.piece(at-2), w.piece(at-1)
	return first.is("me", "us") && second.is("know") || first.is("not") && second.is("sure")
}

// hedgeAt gives the index of the first hedge, or -1. Some words are one only at the start.
func (w words) hedgeAt() int {
	start := w.skip(0, "and", "but")
	if w.isKeyword(start, "should", "once", "after", "or", "falls", "maybe") && len(w.pieces) > start+1 &&
		!w.piece(start+1).is("more", "again", "all", "back", "be") {
		return start
	}
	for at := range w.pieces {
		if w.isHedge(at) {
			return at
		}
	}
	return -1
}

// mayBeCondition is the fault of an order with a condition in its writer's own words (O2).
func (lex *Lexicon) mayBeCondition(hedge []piece) *grammar.Fault {
	const mostShown = 30
	fault := &grammar.Fault{
		Kind:  grammar.BadTest,
		Cause: lex.secrets.Show(spell(hedge[:min(len(hedge), mostShown)])) + " may be a condition, or only a remark",
		Hint:  `put a "#" before a remark`,
	}
	if lex.Conditions {
		fault.Hint = `write a condition like "if enemy at PLACE", and ` + fault.Hint
	}
	return fault
}
