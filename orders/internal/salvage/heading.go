package salvage

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dday/orders/plain"
)

// Unset stands for a turn or a phase that is not given.
const Unset = -1

// Fields is a heading, or the part of one that a line gives.
type Fields struct {
	Game, Side, Password, Word string
	Turn, Phase                int
	// doubtful marks a line that may be prose, such as "Game on" or "Word has it".
	doubtful bool
}

// Blank gives a heading with nothing in it.
func Blank() Fields { return Fields{Turn: Unset, Phase: Unset} }

// Complete reports whether the heading has all that a sheet needs.
func (f Fields) Complete() bool {
	return f.Game != "" && f.Side != "" && f.Turn != Unset && f.Phase > 0
}

func (f Fields) onlyWhen() bool { return f.Game+f.Side+f.Password+f.Word == "" }

// Fill takes what f lacks from other, unless that is for another game.
func (f *Fields) Fill(other Fields) {
	if Differ(f.Game, other.Game) {
		return
	}
	f.Game, f.Side = cmp.Or(f.Game, other.Game), cmp.Or(f.Side, other.Side)
	f.Password, f.Word = cmp.Or(f.Password, other.Password), cmp.Or(f.Word, other.Word)
	if f.Turn == Unset {
		f.Turn = other.Turn
	}
	if f.Phase == Unset && (other.Turn == Unset || other.Turn == f.Turn) {
		f.Phase = other.Phase
	}
}

// Differ reports whether two names are both given, and not the same.
func Differ(a, b string) bool { return a != "" && b != "" && plain.Fold(a) != plain.Fold(b) }

// parseHeading reads a line made of a heading's keys and values. An order may
// follow a phase on its line; that is the rest.
func parseHeading(line string) (found *Fields, rest string, ok bool) {
	f, keys := Blank(), 0
	line = respellPhase(line)
	for rest = skipLeadIn(line); rest != "" && rest[0] != '#'; keys++ {
		after, ok := f.take(cutKey(rest))
		if !ok {
			break
		}
		rest = strings.TrimLeft(after, ",;.:/|-=*_] \t")
	}
	if keys == 0 {
		return nil, "", false
	}
	f.doubtful = f.doubtful && keys == 1
	first, more := cutWord(cutComment(rest))
	second, _ := cutWord(more)
	isTitle := keys == 1 && strings.Contains(line[:len(line)-len(rest)], ":")
	switch {
	case first == "", second == "" && isAnyOf(strings.Trim(first, ":."), "orders", "plan", "plans"),
		first[0] == '(' && strings.HasSuffix(cutComment(rest), ")") && !isAnyOf(first, "(if", "(only", "(unless"):
		return new(f), "", true
	case f.Phase != Unset && (hasID(first) || hasID(second) || isTitle || isAnyOf(first, "if", "(if", "(only")):
		return new(f), rest, true
	}
	return nil, "", false
}

var phaseNames = [...][4]string{
	{"1", "i", "first", "1st"}, {"2", "ii", "second", "2nd"},
	{"3", "iii", "third", "3rd"}, {"4", "iv", "fourth", "4th"},
}

// respellPhase gives "phase 2" for a line that says only that in another way:
// "Second phase:", "Phase II", "2. Phase", "(phase 2)". Any other line stays as it is.
func respellPhase(line string) string {
	const longest = 40
	if len(line) > longest || !strings.ContainsAny(line, "pPfF") {
		return line
	}
	words := strings.FieldsFunc(lowerASCII(cutComment(line)), func(r rune) bool {
		return strings.ContainsRune(" \t()[]:.,*=_-", r)
	})
	words = slices.DeleteFunc(words, func(word string) bool {
		return isAnyOf(word, "my", "orders", "plan", "plans", "for", "in", "the", "then", "are")
	})
	if len(words) != 2 {
		return line
	}
	for _, names := range phaseNames {
		isNumbered := isAnyOf(words[0], "phase", "fase", "ph") && isAnyOf(words[1], names[:2]...)
		if isNumbered || isAnyOf(words[1], "phase", "fase") && isAnyOf(words[0], names[0], names[2], names[3]) {
			return "phase " + names[0]
		}
	}
	return line
}

// skipLeadIn drops the words that lead up to a turn or a phase: "Plans for phase 2".
func skipLeadIn(line string) string {
	for rest := line; ; {
		word, after := cutKey(rest)
		if isAnyOf(word, "turn", "phase") {
			return rest
		}
		if !isAnyOf(word, "my", "orders", "plan", "plans", "for", "in", "then", "and") {
			return line
		}
		rest = strings.TrimLeft(after, ", ")
	}
}

// take reads one key's value, and returns the text after it.
func (f *Fields) take(key, text string) (rest string, ok bool) {
	value := skipJoin(text)
	switch {
	case isAnyOf(key, "turn") && f.Turn == Unset:
		f.Turn, rest = cutNumber(value)
		return rest, f.Turn != Unset
	case isAnyOf(key, "phase") && f.Phase == Unset:
		f.Phase, rest = cutNumber(value)
		return rest, f.Phase != Unset
	case value == "" || len(value) == len(text) || value[0] == '#':
		return "", false
	case isAnyOf(key, "game") && f.Game == "":
		return f.takeName(&f.Game, value)
	case isAnyOf(key, "side") && f.Side == "":
		return f.takeName(&f.Side, strings.TrimPrefix(value, "the "))
	case isAnyOf(key, "password", "passwd", "pw"):
		f.Password, rest = cutWord(value)
		f.Password = unquote(strings.TrimRight(f.Password, ".,;"))
		return rest, true
	case isAnyOf(key, "word"):
		value, _, _ = strings.Cut(strings.TrimLeft(text, ":= \t"), " #")
		f.Word = unquote(strings.Join(strings.Fields(value), " "))
		f.doubtful = key == "Word" && text[0] == ' ' && strings.Contains(f.Word, " ")
		return "", true
	}
	return "", false
}

// takeName reads a game's or a side's name, which runs to the next key or comma.
func (f *Fields) takeName(name *string, text string) (rest string, ok bool) {
	const mostWords = 6
	if quoted, rest, ok := strings.Cut(text[min(1, len(text)):], `"`); ok && text[0] == '"' {
		*name = quoted
		return rest, quoted != ""
	}
	var words []string
	for rest = text; len(words) <= mostWords; {
		end := strings.IndexAny(rest+" ", " \t,;|")
		words, rest = append(words, rest[:end]), strings.TrimLeft(rest[end:], " \t")
		key, value := cutKey(strings.TrimLeft(rest, "-/ "))
		isKey := value != "" && isAnyOf(key, "game", "side", "turn", "phase", "password", "word")
		if rest == "" || strings.ContainsAny(rest[:1], ",;|#(") || isKey {
			break
		}
	}
	typed := unquote(strings.TrimRight(strings.Join(words, " "), ".*"))
	if typed == "" || len(words) > mostWords || strings.ContainsAny(typed, "!?:") {
		return "", false
	}
	*name = typed
	f.doubtful = len(words) > 1 || isAnyOf(typed, "on", "over", "note", "plan", "plans", "orders", "sheet", "notes")
	return rest, true
}

// skipJoin drops what stands between a key and its value.
func skipJoin(text string) string {
	text = strings.TrimLeft(text, ":=* \t")
	for _, join := range [...]string{"- ", "is ", "is: "} {
		text = strings.TrimPrefix(text, join)
	}
	return text
}

// cutNumber reads the number that opens text, or gives Unset.
func cutNumber(text string) (int, string) {
	text = strings.TrimLeft(text, `"'`)
	word, rest := cutKey(text)
	if n := slices.Index([]string{"zero", "one", "two", "three", "four"}, strings.ToLower(word)); n >= 0 {
		return n, rest
	}
	rest = strings.TrimLeft(text, "0123456789")
	n, err := strconv.Atoi(text[:len(text)-len(rest)])
	rest = strings.TrimPrefix(rest, ".0") // as a spreadsheet or a script writes it
	if err != nil || len(rest) > 1 && rest[0] == '.' && isDigit(rest[1]) {
		return Unset, text
	}
	return n, strings.TrimLeft(rest, `"'`)
}

func unquote(text string) string {
	if last := len(text) - 1; last > 0 && text[0] == text[last] && (text[0] == '"' || text[0] == '\'') {
		return text[1:last]
	}
	return text
}
