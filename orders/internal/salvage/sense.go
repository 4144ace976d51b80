package salvage

import (
	"slices"
	"strings"
	"unicode"

	"dday/orders/internal/grammar"
	"dday/orders/plain"
)

// judge decides what the line was meant as. A line in a YAML list is never prose.
func (r *Reading) judge(text string, listed bool) {
	remarks := words{r.line.Lexicon, r.remarks}
	isOrder := r.Kind == grammar.Commands && r.Fault == nil && r.isOrder(text)
	switch {
	case r.Fault == nil && (isOrder || r.Kind != grammar.Commands):
		r.Sense = Sound
		if at := remarks.hedgeAt(); at >= 0 {
			r.Sense, r.Firm, r.Fault = Garbled, false, r.line.mayBeCondition(trimEnd(r.remarks[at:]))
		}
	case r.Kind == grammar.If, r.Kind == grammar.Else:
		r.Sense = Hedge
		isElseIf := r.Kind == grammar.Else && len(r.phrase.out) > 1
		if listed || isElseIf || r.line.isCondition() {
			r.Sense = Garbled
		}
	case r.Kind != grammar.Commands:
		r.Sense = Garbled
	default:
		r.judgeNonOrder(listed)
	}
}

func (r *Reading) judgeNonOrder(listed bool) {
	w := r.line
	hedge := w.hedgeAt()
	isCommand := len(r.Subject()) > 0 && r.Commands[0].Form != nil && !r.IsForeign()
	switch {
	case hedge >= 0 && !isCommand && w.isOwnCondition(hedge):
		r.Kind, r.Sense, r.Fault = grammar.If, Garbled, w.mayBeCondition(trimEnd(w.pieces))
	case listed || r.Fault != nil && r.Fault.Kind == grammar.BadTest || w.looksLikeOrder():
		r.Sense = Garbled
	case hedge >= 0 && hedge <= w.skip(0, "and", "but", "as", "so"):
		r.Sense = Hedge
	}
}

// isCondition applies O2 to a line that starts with "if" and can't be read: it
// is a condition if it names a unit or a place, or ends in a colon.
func (w words) isCondition() bool {
	hasHex, hasTown := w.findPlaces()
	opensAsTest := w.piece(1).is("enemy", "friend") && w.piece(2).is("at", "within")
	return w.endsInColon() || hasHex || hasTown || w.namesUnit() || opensAsTest || w.trails() || w.pointsAtOrders()
}

// isOwnCondition reports whether a line with a hedge is a condition in its writer's own words.
func (w words) isOwnCondition(hedge int) bool {
	isChat := slices.ContainsFunc(w.pieces, func(p piece) bool { return p.is("here", "sorry", "again", "thanks") })
	if w.endsInColon() || w.trails() || w.pointsAtOrders() {
		return !isChat
	}
	if hedge > w.skip(0, "and", "but", "as", "so") {
		return false
	}
	hasHex, hasTown := w.findPlaces()
	return hasHex || w.namesUnit() || hasTown && !w.pieces[hedge].is("when", "until", "till", "after", "once", "maybe")
}

// pointsAtOrders reports whether a line says "do this" or the like.
func (w words) pointsAtOrders() bool {
	for at, p := range w.pieces {
		next := w.piece(w.skip(at+1, "the", "as"))
		if p.is("do") && (at == 0 || !w.pieces[at-1].is("i", "ll", "ill", "will", "you", "to", "we")) &&
			next.is("this", "that", "these", "following", "follows", "above") {
			return true
		}
	}
	return false
}

func (w words) endsInColon() bool { return w.piece(len(w.pieces) - 1).isMark(":") }

// trails reports whether a line is put as an afterthought: in brackets, or after "only" or "don't".
func (w words) trails() bool {
	return w.piece(0).isMark("(") && w.closing(0) == len(w.pieces)-1 && len(w.pieces) < 16 && w.hedgeAt() <= 3 ||
		w.restrains()
}

// restrains reports whether a line is like "only if...", "Only do that if..." or "Don't attack unless...".
func (w words) restrains() bool {
	at := w.skip(0, "but")
	first := w.piece(at)
	if first.is("do") && w.piece(at+1).is("not") {
		at++
	} else if !first.is("only", "dont", "never") {
		return false
	}
	next := w.piece(at + 1)
	isAct := next.is("do") || w.isVerb(at+1) && (w.isHedge(at+2) || w.isName(at+2) || w.isUnit(at+2))
	return first.is("only") && next.is("if", "when") || isAct && w.hedgeAt() > at
}

// namesUnit reports whether a line has an id of any side, or a group's name.
func (w words) namesUnit() bool {
	for at, p := range w.pieces {
		isOrdinal := strings.TrimLeft(p.key, "0123456789") != p.key && isAnyOf(
			strings.TrimLeft(p.key, "0123456789"), "st", "nd", "rd", "th", "am", "pm")
		if hasID(p.typed) && !isOrdinal || w.isOwn(at) {
			return true
		}
	}
	return false
}

// isOwn reports whether an own unit or group is named here. A number may be
// neither, and a group may have an everyday word for a name.
func (w words) isOwn(at int) bool {
	unit, end, ok := w.unit(at)
	if ok && unit.Kind == grammar.GroupName {
		_, isSlip := w.nearestVerb(w.piece(end))
		return isSlip || w.isVerb(end) || w.isName(end) || w.piece(end).is("at", "lost") || w.piece(end).kind == arrow
	}
	return ok && (at == 0 || !w.pieces[at].isNumber())
}

// isOrder reports whether a line that was read without fault is meant as an
// order. "Look out!" is not, though "bomb Cean" is.
func (r *Reading) isOrder(text string) bool {
	c, w := r.Commands[0], r.phrase.words
	args := r.phrase.out[len(c.Units)+1:]
	args = args[:min(len(args), len(c.Steps[0].Args))]
	allKnown := !slices.ContainsFunc(args, isUnknown)
	knowsName := slices.ContainsFunc(args, func(t grammar.Token) bool { return !isUnknown(t) })
	switch {
	case slices.ContainsFunc(c.Units, func(t grammar.Token) bool { return hasID(t.Text) }):
		return true
	case len(c.Units) > 0 && !r.IsForeign():
		return true
	case r.phrase.first.prose:
		return allKnown && knowsName && !r.IsForeign()
	case r.IsForeign():
		isSurname := c.Form.Standing && len(w.pieces) == 2 && startsUpper(w.pieces[1].typed) // "James Hunt"
		return allKnown && !isSurname || hasID(text)
	}
	isBare := w.pieces[0].key == plain.Fold(string(c.Form.Verb)) && len(w.pieces) <= 2+c.Form.Most &&
		!slices.ContainsFunc(w.pieces, func(p piece) bool { return isFiller(p, c.Form) })
	return knowsName || hasID(text) || len(args) == 0 || isBare && !strings.HasSuffix(text, "!")
}

func startsUpper(text string) bool {
	return strings.IndexFunc(text, unicode.IsUpper) == 0
}

// short is the most pieces in a line that is more like an order than a sentence.
const short = 4

// looksLikeOrder reports whether a line that is no order may have been meant
// as one: it has a unit of the side, or an order word with a place.
func (w words) looksLikeOrder() bool {
	hasVerb, isShort := false, len(w.pieces) <= short
	for at := range w.pieces {
		if w.isOwn(at) {
			return true
		}
		v, _, ok := w.verb(at)
		hasVerb = hasVerb || ok && (!v.prose || isShort)
	}
	if !hasVerb && !isShort {
		return false // before the search for names, which is the slow part
	}
	hasHex, hasTown := w.findPlaces()
	v, _, opensWithVerb := w.verb(0)
	opensWithVerb = opensWithVerb && !v.prose
	if hasVerb && (hasHex || hasID(w.piece(0).typed) || hasTown && (opensWithVerb || isShort)) {
		return true
	}
	isBareVerb := opensWithVerb && (len(w.pieces) == 1 && !v.form.Standing || w.piece(1).is("?", grammar.All))
	return isShort && (isBareVerb || w.looksMisspelt(hasHex, hasTown))
}

// looksMisspelt reports whether a short line with no order word is an order but for a slip.
func (w words) looksMisspelt(hasHex, hasTown bool) bool {
	forAll := w.piece(1).is(grammar.All)
	if hasHex && w.piece(1).kind == arrow {
		return true
	}
	if !hasHex && !hasTown && !forAll || w.isName(0) {
		return false
	}
	form, isSlip := w.nearestVerb(w.piece(0))
	return hasHex && hasID(w.piece(0).typed) || isSlip && (hasHex || hasTown && !form.Unit || forAll)
}

// findPlaces looks for names in the line. A hex is "F6", "F-6" or "0712"; in a sentence "I 3" is none.
func (w words) findPlaces() (hasHex, hasTown bool) {
	for at, p := range w.pieces {
		_, end, ok := w.name(at)
		if !ok {
			continue
		}
		isSpaced := end > at+1 && w.pieces[end-1].isNumber() && (len(w.pieces) <= short+1 || end > at+2)
		inDigits := end == at+1 && p.isNumber() && len(p.typed) == len("0712") && len(w.pieces) <= short
		if hasID(p.typed) || isSpaced || inDigits {
			hasHex = true
		} else if !p.isNumber() {
			hasTown = true
		}
	}
	return hasHex, hasTown
}

func (lex *Lexicon) nearestVerb(p piece) (*grammar.Form, bool) {
	near, ok := plain.Nearest(p.typed, lex.words)
	if !ok {
		near, ok = plain.Nearest(strings.TrimSuffix(p.key, "s"), lex.words)
	}
	return lex.verbs[plain.Fold(near)].form, ok
}

// OnlyPlaces reports whether the line holds nothing but names, as the tail of a broken march does.
func (r *Reading) OnlyPlaces() bool {
	p := phrase{words: r.line}
	end := p.arguments(&grammar.Form{Most: 1}, 0)
	return end == len(p.pieces) && len(p.out) > 0 && !slices.ContainsFunc(p.out, isUnknown)
}

// OnlyTerms reports whether the line is "at 3-1", "when able" or the like, which need an order before them.
func (r *Reading) OnlyTerms() bool {
	w := r.phrase.words
	term, end := w.termAt(0, false)
	return len(term) > 0 && end == len(w.pieces) && !w.pieces[0].isNumber()
}

// Continues reports whether the line opens as the rest of an order or a condition might.
func (r *Reading) Continues() bool {
	first := r.line.piece(0)
	_, isTestWord := testWords[first.key]
	isSmall := first.is(fillers...) || isTestWord || first.is("able", "via", "through", "but", "phase")
	return isSmall && !startsUpper(first.typed) || first.isNumber() && len(r.line.pieces) <= short ||
		r.Sense == Hedge || r.line.isName(0)
}

// Trails reports whether the line is put as an afterthought to the one above.
func (r *Reading) Trails() bool { return r.line.trails() }

// Restrains reports whether the line is such an afterthought even after an empty line.
func (r *Reading) Restrains() bool { return r.line.restrains() }

// EndsInColon reports whether the line is put as a title to those below.
func (r *Reading) EndsInColon() bool { return r.line.endsInColon() }
