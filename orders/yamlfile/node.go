package yamlfile

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"dday/orders/plain"
)

// Node is a value in a file, or the absence of one. Reading an absent Node
// gives zero values and records nothing. Reading a Node of the wrong shape
// gives zero values and records a mistake. A key with nothing after it, or
// with null, has an absent value.
type Node struct {
	file  *File
	value *value
	key   string // what it stands under, for messages
	line  int
}

func (n Node) kind() kind {
	if n.value == nil {
		return null
	}
	return n.value.kind
}

func (n Node) child(index int, key string) Node {
	v := &n.value.items()[index]
	return Node{file: n.file, value: v, key: key, line: int(v.line)}
}

// Exists reports whether there is a value.
func (n Node) Exists() bool { return n.kind() != null }

// IsBlank reports whether nothing at all is written for the value, not even "null".
func (n Node) IsBlank() bool { return !n.Exists() && (n.value == nil || n.value.text == "") }

// IsScalar reports whether n is a single value, such as a word or a number.
func (n Node) IsScalar() bool { return n.kind() == scalar }

// IsMap reports whether n is a mapping.
func (n Node) IsMap() bool { return n.kind() == mapping }

// Line gives the line on which n starts or, if it is absent, that of its mapping.
func (n Node) Line() int { return n.line }

// Fail records a mistake at n's line. It adds nothing to the mistake that
// [Node.Need] has recorded for a missing value.
func (n Node) Fail(format string, args ...any) {
	if n.file != nil {
		n.file.record(n.line, format, args...)
	}
}

// is reports whether n is of a kind, and records a mistake if it is of another.
func (n Node) is(want kind, wanted string) bool {
	if n.kind() != want && n.Exists() {
		n.mustBe(wanted)
	}
	return n.kind() == want
}

func (n Node) mustBe(wanted string) {
	found := "a mapping"
	switch n.kind() {
	case scalar:
		found = strconv.Quote(plain.Clip(n.value.text))
	case list:
		found = "a list"
	}
	if n.key == "" {
		n.Fail("expected %s, not %s", wanted, found)
		return
	}
	n.Fail("%q must be %s, not %s", plain.Clip(n.key), wanted, found)
}

const aMapping = `a mapping of "key: value" pairs`

// Only checks that n is a mapping with no keys but these, letter case, "_"
// and "-" aside. It returns n.
func (n Node) Only(keys ...string) Node {
	if !n.is(mapping, aMapping) {
		return n
	}
	lines := append(make([]int, 0, 32), make([]int, len(keys))...)
	for i := 0; i < len(n.value.items()); i += 2 {
		key := n.child(i, "")
		switch at := indexOfKey(keys, key.value.text); {
		case at < 0:
			key.unknownKey(keys, i > 0 && n.child(i-1, "").line == key.line && n.child(i+1, "").IsBlank())
		case lines[at] != 0:
			key.Fail("%q is given twice, here and on line %d", keys[at], lines[at])
		default:
			lines[at] = key.line
		}
	}
	if n.value == &n.file.root {
		// What looked like a title may be an entry that lost its colon.
		for _, line := range n.file.title {
			word := line.text[:strings.IndexAny(line.text+" ", " \t:=")]
			if at := indexOfKey(keys, word); at >= 0 && lines[at] == 0 && word == keys[at] {
				n.file.record(line.number, "%q needs a colon and a space after it", word)
			}
		}
	}
	return n
}

func (n Node) unknownKey(keys []string, mayBeItem bool) {
	typed := plain.Clip(n.value.text)
	if len(n.file.mistakes) == maxMistakes {
		n.file.unlisted++
	} else if before, _, ok := strings.Cut(typed, ":"); ok && indexOfKey(keys, before) >= 0 {
		n.Fail("%q needs a space after its colon", typed)
	} else if near, ok := plain.Nearest(typed, keys); ok {
		n.Fail("unknown key %q; did you mean %q?", typed, near)
	} else if mayBeItem {
		n.Fail("unknown key %q; inside { } a comma starts a new key, so put a list in [ ]", typed)
	} else {
		n.Fail("unknown key %q; the keys here are %s", typed, plain.List(keys))
	}
}

func indexOfKey(keys []string, typed string) int {
	if at := slices.Index(keys, typed); at >= 0 {
		return at
	}
	return slices.IndexFunc(keys, func(key string) bool { return sameKey(key, typed) })
}

// sameKey compares keys without regard to letter case, spaces, "_", "-" and American spelling.
func sameKey(a, b string) bool {
	for {
		a, b = trimJoints(a), trimJoints(b)
		if a == "" || b == "" {
			return a == b
		}
		if lower(a[0]) != lower(b[0]) {
			return len(a) <= 2 && (american(a, b) || american(b, a))
		}
		a, b = a[1:], b[1:]
	}
}

// american reports whether two endings differ as those of armour and armor do, or of defence and defense.
func american(british, other string) bool {
	return strings.EqualFold(british, "ur") && strings.EqualFold(other, "r") ||
		strings.EqualFold(british, "ce") && strings.EqualFold(other, "se")
}

func trimJoints(key string) string {
	for key != "" && (key[0] == '-' || key[0] == '_' || key[0] == ' ') {
		key = key[1:]
	}
	return key
}

func lower(b byte) byte {
	if 'A' <= b && b <= 'Z' {
		return b - 'A' + 'a'
	}
	return b
}

// Get gives the value of a mapping's key, which may be absent.
func (n Node) Get(key string) Node {
	if n.is(mapping, aMapping) {
		for i := 0; i < len(n.value.items()); i += 2 {
			if typed := n.value.items()[i].text; typed == key || sameKey(typed, key) {
				return n.child(i+1, key)
			}
		}
	}
	return Node{file: n.file, key: key, line: n.line}
}

// Need is like [Node.Get], but records a mistake if the value is missing.
func (n Node) Need(key string) Node {
	found := n.Get(key)
	if found.Exists() {
		return found
	}
	if found.value != nil {
		found.Fail("%q has no value", key)
	} else if n.IsMap() {
		n.Fail("%q is missing", key)
	}
	if n.Exists() {
		found.file = nil
	}
	return found
}

// Entries gives a mapping's keys and values in the order written.
func (n Node) Entries() iter.Seq2[Node, Node] {
	return func(yield func(Node, Node) bool) {
		if !n.is(mapping, aMapping) {
			return
		}
		for i := 0; i < len(n.value.items()); i += 2 {
			if !yield(n.child(i, ""), n.child(i+1, n.value.items()[i].text)) {
				return
			}
		}
	}
}

// Items gives a list's items. A lone scalar is a list of one.
func (n Node) Items() []Node {
	if n.IsScalar() {
		return []Node{n}
	}
	if !n.is(list, "a list") {
		return nil
	}
	items := make([]Node, 0, len(n.value.items()))
	for i := range n.value.items() {
		if item := n.child(i, ""); item.Exists() {
			items = append(items, item)
		} else {
			item.Fail("an item of the list is empty")
		}
	}
	return items
}

// Text gives a scalar as it was written: 0712 stays "0712".
func (n Node) Text() string {
	if !n.is(scalar, "a single value") {
		return ""
	}
	return n.value.text
}

// Int gives a decimal whole number from least to most.
func (n Node) Int(least, most int) int {
	if !n.is(scalar, "a whole number") {
		return 0
	}
	number, err := strconv.Atoi(strings.TrimSuffix(n.value.text, ".0")) // as a spreadsheet or a script writes it
	if err != nil || number < least || number > most {
		n.mustBe(fmt.Sprintf("a whole number from %d to %d", least, most))
		return 0
	}
	return number
}

// Bool reads true, yes or on, and false, no or off.
func (n Node) Bool() bool {
	if !n.is(scalar, "true or false") {
		return false
	}
	switch strings.ToLower(n.value.text) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
	default:
		n.mustBe("true or false")
	}
	return false
}

// Choice gives the index of the name that n holds, compared by [plain.Fold],
// and 0 after a mistake. An empty name never matches.
func (n Node) Choice(names ...string) int {
	if !n.is(scalar, "a single value") {
		return 0
	}
	typed := n.value.text
	if at := slices.Index(names, typed); at >= 0 && typed != "" {
		return at
	}
	var known []string
	folded := plain.Fold(typed)
	for i, name := range names {
		if name == "" {
			continue
		}
		if plain.Fold(name) == folded {
			return i
		}
		known = append(known, name)
	}
	what := "value"
	if n.key != "" {
		what = plain.Clip(n.key)
	}
	if near, ok := plain.Nearest(typed, known); ok {
		n.Fail("unknown %s %q; did you mean %q?", what, plain.Clip(typed), near)
	} else if first, _, several := strings.Cut(typed, ","); several && slices.Contains(known, first) {
		n.Fail("%q is read as one value; a list needs brackets, as in [%s]", plain.Clip(typed), plain.Clip(typed))
	} else if len(known) == 0 || len(known) > 20 {
		n.Fail("unknown %s %q", what, plain.Clip(typed))
	} else {
		n.Fail("unknown %s %q; the choices are %s", what, plain.Clip(typed), plain.List(known))
	}
	return 0
}
