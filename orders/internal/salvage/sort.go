package salvage

import (
	"slices"
	"strings"
	"unicode"
)

// sortLines gives each line its kind, and finds the signature and the end.
func (t *Text) sortLines() {
	split := map[int][]Entry{}
	s := signature{possible: t.isBody}
	ended := false
	for i := range t.Entries {
		e := &t.Entries[i]
		rest := e.sort()
		if s.follow(e); ended && !e.Quoted && e.Zone != InReport {
			e.Zone = AfterEnd
		}
		if e.Tail = e.Tail && i > 0 && e.Zone == Fresh && !t.Entries[i-1].Quoted; e.Tail {
			e.weighTail(&t.Entries[i-1])
		}
		if rest != "" {
			split[i] = []Entry{*e, {Line: e.Line, Zone: e.Zone, Body: rest, Comment: e.Comment}}
		}
		ended = ended || e.Kind == EndLine && e.Zone == Fresh
	}
	t.replace(split)
}

// signature follows a mail's body into its signature, which ends at the next quote.
type signature struct {
	possible bool
	begun    bool // by the mark of RFC 3676, 4.3
	likely   bool // by a line that may be a mere rule, so orders below are still read
}

func (s *signature) follow(e *Entry) {
	if !s.possible || e.Zone != Fresh {
		s.begun, s.likely = false, false
		return
	}
	s.begun = s.begun || e.Text == "-- "
	s.likely = s.likely || strings.TrimSpace(e.Text) == "--" || strings.HasPrefix(e.Text, "__________")
	if s.begun {
		e.Zone = InSignature
	}
	if s.likely && e.Kind == RequestLine {
		e.makeOther()
	}
}

func (e *Entry) makeOther() {
	e.Kind, e.Body = OtherLine, cutComment(cutBullet(strings.TrimSpace(e.Text)))
}

// sort finds a line's kind. It returns the order that follows a heading on its line.
func (e *Entry) sort() (rest string) {
	if e.sorted {
		return ""
	}
	if e.Body == "" {
		e.Body = e.Text
	}
	e.Body = cutBullet(respellPhase(strings.TrimSpace(e.Body))) // "2. Phase" has no bullet
	if kind, words, ok := cutMessage(e.Body); ok {
		e.Kind, e.Body = kind, words
		return ""
	}
	if _, comment, ok := strings.Cut(e.Body, "#"); ok {
		e.Comment = cutComment(strings.TrimLeft(comment, "# "))
	}
	if found, rest, ok := parseHeading(e.Body); ok {
		e.Kind, e.Fields = HeadingLine, found
		return cutComment(rest)
	}
	if key, rest := cutKey(e.Body); isAnyOf(key, "orders") && (rest == "" || rest[0] == ':') {
		e.Body = strings.TrimLeft(rest, ": |>")
	}
	e.Body = cutComment(e.Body)
	if !strings.ContainsFunc(e.Body, isAlphanumeric) || isAnyOf(e.Body, "```yaml", "```json", "```text") {
		e.Kind = EmptyLine
	} else if kind, request := parseRequest(e.Body); kind != OtherLine {
		e.Kind, e.Body = kind, request
	}
	return ""
}

func cutComment(line string) string {
	line, _, _ = strings.Cut(line, "#")
	if before, _, ok := strings.Cut(line, "//"); ok && !strings.HasSuffix(before, ":") {
		line = before
	}
	return strings.TrimSpace(line)
}

// cutBullet removes a list's bullet or number: "-", "*", "1.", "(2)", "a)".
func cutBullet(line string) string {
	line = strings.TrimLeftFunc(line, func(r rune) bool {
		return strings.ContainsRune("-*+=_>|[ \t", r) || r > unicode.MaxASCII && !isAlphanumeric(r)
	})
	label := strings.TrimPrefix(line, "(")
	length := len(label) - len(strings.TrimLeft(label, "0123456789"))
	if length == 0 && len(label) > 1 && label[1] == ')' {
		length = 1
	}
	if length == 0 || length > 3 || len(label) < length+2 {
		return line
	}
	mark, rest := label[length:length+1], label[length+1:]
	if !strings.ContainsAny(mark, ".)]") || mark == "." && isDigit(rest[0]) {
		return line
	}
	return strings.TrimLeft(rest, ") \t")
}

// cutWord splits text after its first word.
func cutWord(text string) (word, rest string) {
	if at := strings.IndexAny(text, " \t"); at >= 0 {
		return text[:at], strings.TrimLeft(text[at:], " \t")
	}
	return text, ""
}

// cutKey splits text after its opening letters.
func cutKey(text string) (key, rest string) {
	rest = strings.TrimLeftFunc(text, unicode.IsLetter)
	return text[:len(text)-len(rest)], rest
}

func isAnyOf(word string, known ...string) bool {
	return slices.ContainsFunc(known, func(k string) bool { return len(k) == len(word) && strings.EqualFold(k, word) })
}

// Key gives the letters that open the line, in lower case.
func (e *Entry) Key() string {
	key, _ := cutKey(e.Body)
	return lowerASCII(key)
}

// HasID reports whether a newly written line may be an order, going by its ids.
func (e *Entry) HasID() bool {
	return e.Zone == Fresh && e.Kind == OtherLine && (hasID(e.Body) || IsOrderInDigits(e.Body))
}

// IsStruckOut reports whether a line has the marks with which chat programs
// and programmers cancel text. Elsewhere marks are passed over as emphasis.
func (e *Entry) IsStruckOut() bool {
	line := strings.TrimLeft(cutComment(e.Text), "-* \t")
	_, rest, _ := strings.Cut(line, "~~")
	return strings.HasPrefix(line, "/*") || rest != "" && isAlphanumeric(rune(rest[0])) && strings.Contains(rest, "~~")
}

// NumberedComment gives the rest of a line such as "#1 US1 move F6", whose "#" may be only a number's.
func (e *Entry) NumberedComment() (rest string, ok bool) {
	number, rest := cutWord(e.Comment)
	return rest, number != "" && strings.Trim(number, "0123456789.):") == ""
}

// CommentedPhase gives the phase of a comment that is a title like "## Phase 2", or Unset.
func (e *Entry) CommentedPhase() int {
	if found, rest, ok := parseHeading(e.Comment); ok && rest == "" {
		return found.Phase
	}
	return Unset
}

// HedgesInComment reports whether the comment has a condition, as one typed after a template's note is.
func (e *Entry) HedgesInComment() bool {
	isHedge := func(word string) bool { return isAnyOf(strings.TrimLeft(word, "("), "if", "unless", "provided") }
	return slices.ContainsFunc(strings.Fields(e.Comment), isHedge)
}
