package salvage

import (
	"slices"
	"strconv"
	"strings"

	"dday/orders/internal/grammar"
	"dday/orders/plain"
	"dday/orders/yamlfile"
)

// item is what YAML or a table says of an order, beside its words.
type item struct {
	turn, phase int
	above       int    // the phase in the cell above an empty one
	note        string // from a column of notes
	flaw        string // why it can't be read, whatever its words are
	mapping     *mapping
	isRow       bool   // under a header row
	phases      []int  // whose columns the row fills
	arrowed     string // the order as a move, if its column's title may stand for that word
	beside      []cell // those of the row that are not read as its order
}

func newItem() item { return item{turn: Unset, phase: Unset} }

// setWhen reads the values given for a turn and a phase, either of which may be empty.
func (it *item) setWhen(turn, phase string) {
	if turn != "" {
		if it.turn = readNumber(strings.TrimPrefix(lowerASCII(turn), "turn")); it.turn == Unset {
			it.flaw = "its turn is not a number"
		}
	}
	if phase != "" {
		if it.phase = readPhase(phase); it.phase == Unset {
			it.flaw = "its phase is not one number"
		}
	}
}

// readNumber reads a whole number, also as a spreadsheet may format it: "3.00", "3E+00".
func readNumber(text string) int {
	if strings.ContainsAny(text, ".+") {
		if n, err := strconv.ParseFloat(strings.TrimSpace(text), 64); err == nil && n >= 0 && n == float64(int32(n)) {
			return int(n)
		}
	}
	if n, rest := cutNumber(strings.TrimSpace(text)); rest == "" {
		return n
	}
	return Unset
}

// readPhase reads "2", "Phase 2", "P2", "II" or "2nd".
func readPhase(text string) int {
	text = strings.TrimSpace(strings.TrimSuffix(lowerASCII(text), "phase"))
	for _, prefix := range [...]string{"phase", "fase", "ph", "p"} {
		text = strings.Trim(strings.TrimPrefix(text, prefix), ". ")
	}
	for i, names := range phaseNames {
		if slices.Contains(names[:], text) {
			return i + 1
		}
	}
	return readNumber(text)
}

func (r *Reading) addItem(it *item) {
	clashes := func(own, given int) bool { return own != Unset && given != Unset && own != given }
	if it.flaw != "" {
		r.Fault, r.Firm = &grammar.Fault{Cause: it.flaw}, false
	} else if clashes(r.Phase, it.phase) || clashes(r.Turn, it.turn) {
		r.Fault, r.Firm = &grammar.Fault{Cause: "it is given two phases", Hint: "keep one"}, false
	}
	r.Turn, r.Phase = max(r.Turn, it.turn), max(r.Phase, it.phase)
	r.PhaseAbove = it.above
	r.remarks = append(r.remarks, scan(it.note)...)
}

// field is a key of a YAML mapping, and its value's words.
type field struct{ key, value string }

func (f field) pieces() []piece { return append(scan(f.key), scan(f.value)...) }

// mapping is an order given in YAML: {units: [US1, US2], move: F6},
// {unit: US1, order: move, to: F6} or {US1: move F6}.
type mapping struct {
	units     []string
	fields    []field // verbs, places and terms, which only a game can tell apart
	then      []*mapping
	condition []field
	blocks    []block
	line      []field // in place of all those: a block's line, or a group's
}

// block is a key that holds orders.
type block struct {
	name        string // folded
	key, orders yamlfile.Node
}

func (m *mapping) isOrder() bool { return len(m.units)+len(m.fields) > 0 }

// readMapping sorts a mapping's keys. Only the whole order, and no later step, may have a condition.
func readMapping(n yamlfile.Node, whole bool) *mapping {
	m := &mapping{}
	if n.IsScalar() {
		m.fields = []field{{"", n.Text()}}
		return m
	}
	for key, value := range n.Entries() {
		m.add(key, value, whole)
	}
	then := slices.IndexFunc(m.blocks, func(b block) bool { return b.name == "then" })
	if then >= 0 && m.isOrder() {
		m.then = readSteps(m.blocks[then].orders)
		m.blocks = slices.Delete(m.blocks, then, then+1)
	}
	// However the keys were sorted, "else" comes last.
	slices.SortStableFunc(m.blocks, func(a, b block) int {
		return strings.Count(a.name, "else") - strings.Count(b.name, "else")
	})
	return m
}

func readSteps(n yamlfile.Node) []*mapping {
	if n.IsMap() || n.IsScalar() {
		return []*mapping{readMapping(n, false)}
	}
	var steps []*mapping
	for _, step := range n.Items() {
		steps = append(steps, readSteps(step)...)
	}
	return steps
}

func (m *mapping) add(key, value yamlfile.Node, whole bool) {
	name := plain.Fold(key.Text())
	first, rest := cutWord(lowerASCII(key.Text()))
	isPlan := strings.HasPrefix(name, "phase") && name != "phase" && isDigit(name[len("phase")])
	isBranch := first == "else" || name == "endif" || rest != "" && (first == "if" || first == "elif")
	if name == "then" || whole && (name == "orders" || isPlan || isBranch) {
		m.blocks = append(m.blocks, block{name, key, value})
		return
	}
	switch text := flatten(value); name {
	case "unit", "units", "id", "group":
		m.units = append(m.units, text)
	case "note", "comment":
	case "turn", "phase", "if", "unless":
		if !whole {
			m.fields = append(m.fields, field{"?", name})
		} else if name == "if" || name == "unless" {
			m.condition = append(m.condition, field{name, text})
		}
	default:
		m.addField(key.Text(), name, text)
	}
}

func (m *mapping) addField(key, name, text string) {
	switch {
	case isAnyOf(name, "order", "action", "verb"):
		m.fields = slices.Insert(m.fields, 0, field{"", text})
	case isAnyOf(name, "hex", "hexes", "target", "targets", "areas", "args"):
		m.fields = append(m.fields, field{"to", text})
	case isAnyOf(text, "true", "yes"):
		m.fields = append(m.fields, field{key, ""})
	case !isAnyOf(text, "false", "no"):
		m.fields = append(m.fields, field{key, text})
	}
}

// String gives the mapping's words, to show in a problem.
func (m *mapping) String() string {
	words := slices.Clone(m.units)
	for _, f := range slices.Concat(m.line, m.fields) {
		words = append(words, f.key, f.value)
	}
	for _, step := range m.then {
		words = append(words, "then", step.String())
	}
	for _, f := range m.condition {
		words = append(words, f.key, f.value)
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

// readMapping gives the grammar a mapping's units, then each verb with what belongs to it, then its condition.
func (lex *Lexicon) readMapping(m *mapping) Reading {
	if m.line != nil {
		return lex.readPieces(joinFields(m.line))
	}
	r := Reading{Turn: Unset, Phase: Unset, line: words{lex, scan(m.String())}}
	p := &r.phrase
	p.Lexicon = lex
	for _, f := range m.condition { // with two, the grammar faults the second
		p.pieces = f.pieces()
		p.condition(0, len(p.pieces))
	}
	p.shared, p.out = p.out, nil
	units := lex.mappedUnits(m.units)
	for i, command := range lex.commandsOf(m) {
		if i > 0 {
			p.emit(keyword(";"))
		}
		var remarks []piece
		p.pieces, remarks = words{lex, command}.cutRemarks()
		p.pieces = r.cutWhen(p.words)
		p.subject, p.given = units, len(units) > 0
		r.remarks = append(r.remarks, remarks...)
		if !p.commands(0) {
			break
		}
	}
	r.parse()
	return r
}

func joinFields(fields []field) (pieces []piece) {
	for _, f := range fields {
		pieces = append(pieces, f.pieces()...)
	}
	return pieces
}

// mappedUnits reads the values that are given as units: each word is one.
func (lex *Lexicon) mappedUnits(values []string) []grammar.Token {
	w := words{lex, scan(strings.Join(values, ", "))}
	units, at := w.unitList(0, false)
	for at < len(w.pieces) {
		var more []grammar.Token
		if w.pieces[at].kind == dash { // a range, which the grammar has not
			units = append(units, lex.typed(grammar.Unknown, "-"))
		} else {
			units = append(units, lex.typed(grammar.Stranger, w.pieces[at].typed))
		}
		more, at = w.unitList(at+1, false)
		units = append(units, more...)
	}
	return units
}

// commandsOf gives the words of each verb of a mapping. Places, terms and
// later steps go with the unit's action, or else with the first verb.
func (lex *Lexicon) commandsOf(m *mapping) [][]piece {
	var commands [][]piece
	var extras []piece
	main := -1
	for _, f := range m.fields {
		w := words{lex, f.pieces()}
		v, _, isVerb := w.verb(0)
		if !isVerb && f.key != "" && (len(m.units) > 0 || !w.isUnit(0) && !hasID(f.key)) {
			extras = append(append(extras, piece{kind: comma}), w.pieces...)
			continue
		}
		if isVerb && v.form.Action && main < 0 {
			main = len(commands)
		}
		commands = append(commands, w.pieces)
	}
	for _, step := range m.then {
		extras = append(append(extras, wordPiece("then")), scan(strings.Join(step.units, " "))...)
		extras = append(extras, slices.Concat(lex.commandsOf(step)...)...)
	}
	if len(commands) == 0 {
		return [][]piece{extras}
	}
	main = max(main, 0)
	commands[main] = append(commands[main], extras...)
	return commands
}
