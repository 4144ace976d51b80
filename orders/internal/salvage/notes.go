package salvage

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dday/orders/internal/grammar"
)

// This file weighs the words that stand beside orders: remarks, a row's notes, a worksheet's name, a covering mail.

var (
	// smallWords say nothing, beside a phase or a word that cancels, that would make a remark of it.
	smallWords = strings.Fields("a an the this that it its one is are be to in on at for of and but only just not " +
		"until till now yet my here all please do go start wait save keep delay leave left better order orders " +
		"move plan plans row line these those them attached attachment")
	// pointers are how a covering mail speaks of the orders that come with it.
	pointers = strings.Fields("these those attached attachment enclosed")
	// cancelWords cancel if they stand alone; cancelledWords do wherever they open a clause.
	cancelWords = strings.Fields("cancel delete remove ignore skip scrap scratch void old obsolete draft " +
		"tentative tbd tbc maybe later postpone disregard withdrawn")
	cancelledWords = strings.Fields("cancelled canceled deleted scrapped scratched superseded postponed " +
		"rescinded aborted gestrichen storniert annule annulee cancelado")
	// bareWords spell a time, a term or a cancelling.
	bareWords = strings.Fields("phase turn next second 2nd movement least less than better or more min minimum " +
		"need needs odds within cancel ignore delete dont")

	lettersOrDigits = regexp.MustCompile(`\d+(st|nd|rd|th)?|\pL+`)
)

// split parts words at some marks. A mark between two numbers, as in "3-1", parts nothing.
func (w words) split(marks string) (parts []words) {
	start := 0
	for at := 0; at <= len(w.pieces); at++ {
		joins := w.piece(at-1).isNumber() && w.piece(at+1).isNumber() && !w.piece(at).isMark(",;")
		if at == len(w.pieces) || w.pieces[at].isMark(marks) && !joins {
			parts, start = append(parts, words{w.Lexicon, w.pieces[start:at]}), at+1
		}
	}
	return parts
}

func (w words) clauses() []words { return w.split(",;:.-()") }

func (w words) has(keys ...string) bool {
	return slices.ContainsFunc(w.pieces, func(p piece) bool { return p.is(keys...) })
}

// timing is what some words say of a turn or a phase.
type timing struct {
	turn, phase int
	next        bool // "next phase"
	again       bool // "second movement", as Army Men calls its phase 3
	terse       bool // "P2", which may be a hex
	others      int  // the words that say something else
}

func readTiming(pieces []piece) timing {
	var all []string
	for _, p := range pieces {
		all = append(all, lettersOrDigits.FindAllString(p.key, -1)...)
	}
	t := timing{turn: Unset, phase: Unset}
	for at := 0; at < len(all); at++ {
		if at+1 < len(all) && (all[at+1] != "i" || at+2 == len(all)) && t.take(all[at], all[at+1]) {
			at++
		} else if !slices.Contains(smallWords, all[at]) {
			t.others++
		}
	}
	return t
}

// followsOn reports whether the words mean a time after a phase, without its number.
func (t timing) followsOn(phase int) bool { return t.next || t.again && phase == 1 }

func (t *timing) take(first, second string) bool {
	switch {
	case isAnyOf(first, "phase", "phases", "fase", "ph", "p") && readPhase(second) > 0:
		t.phase = readPhase(second)
	case isAnyOf(first, "turn", "t") && readNumber(second) != Unset:
		t.turn = readNumber(second)
	case second == "phase" && len(first) > 2 && readPhase(first) > 0:
		t.phase = readPhase(first)
	case isAnyOf(first, "next", "later", "following") && isAnyOf(second, "phase", "phases", "turn"):
		t.next = true
	case isAnyOf(first, "second", "2nd") && isAnyOf(second, "move", "moves", "movement"):
		t.again = true
	default:
		return false
	}
	t.terse = t.terse || len(first) == 1
	return true
}

// ReadTitle gives the turn and the phase in a worksheet's name, either of which may be Unset.
func ReadTitle(name string) Fields {
	t := readTiming(scan(name))
	return Fields{Turn: t.turn, Phase: t.phase}
}

// IsBareTitle reports whether a worksheet's name says nothing but when its orders are for.
func IsBareTitle(name string) bool {
	w := words{pieces: scan(name)}
	return readTiming(w.pieces).others == 0 && !w.has("not", "until", "till")
}

// putsOff reports whether a clause may say that orders are for another time than
// the turn and phases that they have. A sentence that only mentions one does not.
func (w words) putsOff(turn int, phases []int, isAboutOrders bool) bool {
	t := readTiming(w.pieces)
	otherTurn, otherPhase := t.turn != Unset && t.turn != turn, t.phase != Unset && !slices.Contains(phases, t.phase)
	if t.others == 0 || isAboutOrders && !t.terse {
		return otherTurn || otherPhase || t.followsOn(phases[0]) && len(phases) == 1
	}
	return t.others == 1 && !t.terse && (t.turn > turn || otherPhase && t.phase > phases[0])
}

// cancels reports whether a clause may take an order back: "cancelled", "ignore this row", "do not send".
func (w words) cancels() bool {
	rest := slices.DeleteFunc(slices.Clone(w.pieces), func(p piece) bool { return p.is(smallWords...) })
	if len(rest) > 0 && rest[0].is(cancelledWords...) || len(rest) == 1 && rest[0].is(cancelWords...) {
		return true
	}
	isOfUse := func(p piece) bool { return p.is("dont", "use", "send", "play", "run") }
	return len(slices.DeleteFunc(rest, isOfUse)) == 0 && (w.has("dont") || w.has("not") && w.has("do", "yet", "now"))
}

// hasTerm reports whether a clause has words that would change an order: "at 3-1", "within 2", "via G9".
// Bare odds are likelier to be a forecast, and "4-4-4" is a unit's factors.
func (w words) hasTerm() bool {
	isLeast := w.has("better", "more", "min", "minimum", "only", "need", "needs", "least", "less")
	for at, p := range w.pieces {
		term, end := w.termAt(at, true)
		isTerm := len(term) == 2 && w.piece(end).kind != dash && w.piece(at-1).kind != dash
		if isTerm && (!p.isNumber() || isLeast) || p.is("via") && w.isName(at+1) {
			return true
		}
	}
	return false
}

// saysMore reports whether a word makes a remark of what is in brackets, which is
// how people add a forecast or a reason: "(that gives us 3-1 at least)".
func saysMore(p piece) bool {
	return p.kind == word && !p.isNumber() && !p.is(smallWords...) && !p.is(cancelledWords...) && !p.is(bareWords...)
}

// DoubtNotes gives both readings of an order that its brackets or its row's notes may change, or "".
func (r *Reading) DoubtNotes(e *Entry, turn, phase int) string {
	phases, remarks := []int{phase}, words{r.line.Lexicon, r.remarks}
	if e.item != nil && e.item.isRow {
		phases = slices.Compact(append(phases, e.item.phases...))
	} else if slices.ContainsFunc(r.remarks, saysMore) || e.item != nil && e.item.mapping != nil {
		return ""
	}
	for _, c := range remarks.clauses() {
		var other string
		switch {
		case c.putsOff(turn, phases, false):
			other = fmt.Sprintf("may say when it is for, or be only a remark on an order for phase %d", phase)
		case c.cancels():
			other = "may take it back, or be only a remark"
		case c.hasTerm():
			other = "may be part of it, or only a remark"
		default:
			continue
		}
		r.remarks = nil // they are not taken as such
		return fmt.Sprintf("its note %s %s", c.secrets.Show(spell(c.pieces)), other)
	}
	return ""
}

// Qualifies reports whether a line that stands over a whole sheet may put off its
// orders, which are for a turn and some phases, or make them depend on something.
func (r *Reading) Qualifies(turn int, phases []int) bool {
	if r.Sense >= Garbled && (r.Kind == grammar.If || r.Kind == grammar.Else) {
		return true
	}
	clauses := r.line.clauses()
	for i, c := range clauses {
		isTitle := i == len(clauses)-2 && r.line.endsInColon()
		isAboutOrders := isTitle || c.has("for") && (c.has(pointers...) || c.has("orders"))
		isBare := readTiming(c.pieces).others == 0 && !c.piece(0).is("until", "till")
		if (isAboutOrders || isBare) && c.putsOff(turn, phases, true) {
			return true
		}
	}
	return slices.ContainsFunc(r.line.split(".;"), words.hedgesOrders)
}

// hedgesOrders tells "Use these if the drop works" from "These should work if I have counted right".
func (w words) hedgesOrders() bool {
	at := w.hedgeAt()
	if at < 0 {
		return false
	}
	for i, p := range w.pieces {
		if p.is("use", "play", "run", "do", "ignore") && w.piece(w.skip(i+1, "the")).is(pointers...) ||
			p.is(pointers...) && w.piece(w.skip(i+1, "orders", "only")).is("count", "apply", "stand") {
			return true
		}
	}
	isAfterthought := at == 0 && w.pieces[0].is("unless") && len(w.clauses()) == 1
	return isAfterthought || w.piece(at-1).is("only") && (at == 1 || w.has(pointers...))
}
