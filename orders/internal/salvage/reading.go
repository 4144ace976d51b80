package salvage

import (
	"slices"
	"strconv"
	"strings"

	"dday/orders/internal/grammar"
)

// Sense is what a line was meant as.
type Sense uint8

// The senses of a [Reading].
const (
	Prose   Sense = iota
	Hedge         // prose that has the words of a condition
	Garbled       // it may be meant for the judge, and can't be read
	Sound         // a statement of the grammar
)

// Reading is what a line says.
type Reading struct {
	grammar.Statement
	Fault *grammar.Fault
	Sense Sense
	// Firm marks a Sound line that cannot be prose: it names only what the game knows.
	Firm        bool
	Turn, Phase int // of this line alone, or Unset
	Number      int // what stood before the order, as in a list; else 0
	PhaseAbove  int // in a table, if the row's own is empty; else 0

	line    words // as typed
	phrase  phrase
	remarks []piece
}

// Read reads a line that is no heading, request or message.
func (lex *Lexicon) Read(e *Entry) Reading {
	var r Reading
	switch {
	case e.item == nil:
		r = lex.readPieces(scan(e.Body))
	case e.item.mapping != nil:
		r = lex.readMapping(e.item.mapping)
	default:
		r = lex.readRow(e)
	}
	if e.item != nil {
		if r.addItem(e.item); r.doubtCells(e.item.beside) {
			return r
		}
	}
	r.judge(e.Body, e.Listed)
	return r
}

// ReadText reads words that stand in no line of their own, such as a comment's.
func (lex *Lexicon) ReadText(text string) Reading { return lex.Read(&Entry{Body: text}) }

// readPieces takes what is in brackets for a remark, unless the order needs it.
func (lex *Lexicon) readPieces(pieces []piece) Reading {
	line := words{lex, pieces}
	kept, remarks := line.cutRemarks()
	r := lex.rewrite(kept)
	if r.Fault != nil && len(remarks) > 0 {
		if whole := lex.rewrite(pieces); whole.Firm {
			r, remarks = whole, nil
		}
	}
	r.line, r.remarks = line, remarks
	return r
}

func (lex *Lexicon) rewrite(pieces []piece) Reading {
	r := Reading{Turn: Unset, Phase: Unset}
	r.phrase.words = words{lex, r.cutWhen(words{lex, pieces})}
	r.phrase.out = make([]grammar.Token, 0, min(len(pieces)+1, 16))
	r.phrase.statement()
	r.parse()
	return r
}

// parse hands the rewritten line to the grammar.
func (r *Reading) parse() {
	p := &r.phrase
	r.Statement, r.Fault = grammar.Parse(p.out, &p.Language)
	if p.doubt != nil && (r.Fault == nil || r.Fault.Kind == grammar.Incomplete) {
		r.Fault = p.doubt
	}
	if r.Fault == nil && (r.Turn != Unset || r.Phase != Unset) {
		r.Fault = r.doubtWhen()
	}
	r.Number, _ = strconv.Atoi(p.number)
	isForeign := func(c grammar.Command) bool { return slices.ContainsFunc(c.Units, isStranger) }
	allKnown := r.Kind == grammar.Define || !slices.ContainsFunc(p.out, isUnknown)
	r.Firm = r.Fault == nil && allKnown && !slices.ContainsFunc(r.Commands, isForeign)
}

// doubtWhen faults a closing "in phase 2" unless it is plain what that is for.
func (r *Reading) doubtWhen() *grammar.Fault {
	const hint = "put the phase on a line of its own, above what it is for"
	isForOthers := func(c grammar.Command) bool {
		return !slices.EqualFunc(c.Units, r.Subject(), func(a, b grammar.Token) bool { return a.Text == b.Text })
	}
	switch {
	case r.Kind != grammar.Commands:
		return &grammar.Fault{Cause: "only an order can name its phase", Hint: hint}
	case slices.ContainsFunc(r.Commands, isForOthers):
		return &grammar.Fault{Cause: "the phase may be for the last order alone, or for all on the line", Hint: hint}
	}
	return nil
}

// cutWhen takes "in phase 2" or "turn 3 phase 2" off the end of a line, or from before its condition.
func (r *Reading) cutWhen(w words) []piece {
	pieces := r.cutClosingWhen(w.pieces)
	for at := 1; at < len(pieces) && r.Phase == Unset; at++ {
		if _, ok := w.opensCondition(at); ok {
			return slices.Concat(r.cutClosingWhen(pieces[:at]), pieces[at:])
		}
	}
	return pieces
}

func (r *Reading) cutClosingWhen(pieces []piece) []piece {
	pieces = cutClosingNumber(trimEnd(pieces), "phase", &r.Phase)
	return cutClosingNumber(pieces, "turn", &r.Turn)
}

func cutClosingNumber(pieces []piece, key string, into *int) []piece {
	if n := len(pieces); n > 2 && pieces[n-2].is(key) {
		if number, err := strconv.Atoi(pieces[n-1].typed); err == nil && number >= 0 {
			*into = number
			return trimEnd(pieces[:n-2])
		}
	}
	return pieces
}

func trimEnd(pieces []piece) []piece {
	for len(pieces) > 0 {
		last := pieces[len(pieces)-1]
		if last.isMark(")=") || last.kind == word && !last.is("in", "during") {
			break
		}
		pieces = pieces[:len(pieces)-1]
	}
	return pieces
}

// Subject gives the units and groups of the line's first command.
func (r *Reading) Subject() []grammar.Token {
	if len(r.Commands) == 0 {
		return nil
	}
	return r.Commands[0].Units
}

// IsForeign reports whether the first command names a unit that is not the player's.
func (r *Reading) IsForeign() bool { return slices.ContainsFunc(r.Subject(), isStranger) }

// Remarks gives what was set aside as a remark, if its writer may have meant more by it.
func (r *Reading) Remarks() (text string, ok bool) {
	if len(r.remarks) == 0 {
		return "", false
	}
	w := words{r.line.Lexicon, r.remarks}
	_, end, isRatio := w.ratio(0)
	text = spell(trimEnd(r.remarks))
	isOdds := isRatio && w.piece(end).kind != dash // and not a unit's factors
	return text, w.looksLikeOrder() || strings.Contains(lowerASCII(text), "phase") || isOdds
}

// UnknownID gives a word of a condition that is taken for an id, though it does not look like one.
func (r *Reading) UnknownID() (string, bool) {
	inTest := false
	for _, t := range r.phrase.out {
		inTest = (inTest || isKeyword(t, "if", "unless")) && !isKeyword(t, ";")
		if inTest && isStranger(t) && !hasID(t.Text) {
			_, isKnown := r.line.Name(t.Text)
			return t.Text, !isKnown
		}
	}
	return "", false
}
