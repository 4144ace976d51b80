// Package file reads and writes Army Men's files. A state file is a scenario
// with the game's progress added, and a view file is a state with its secrets
// left out, so one reader serves all three.
package file

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dday/adjudicate/armymen/internal/geo"
	"dday/adjudicate/armymen/internal/rules"
	"dday/adjudicate/internal/lists"
	"dday/orders/plain"
	"dday/orders/yamlfile"
)

// Rules is what every file has under the key "rules".
const Rules = "army-men"

const format = 1

// The limits of a file, all far above what a table-top game needs.
const (
	mostUnits     = 2000
	mostBattles   = 20
	mostTurns     = 99
	mostKinds     = 50  // types, and upgrades
	mostCorners   = 600 // on one table
	mostLandmarks = 200 // on one table
	mostInches    = 240
	mostFactor    = 99
	mostID        = 12
	mostName      = 30
	mostText      = 2000
	mostCount     = 1_000_000
)

// items gives a list, or nothing if it is longer than the limit.
func items(n yamlfile.Node, most int, what string) []yamlfile.Node {
	list := n.Items()
	if len(list) > most {
		n.Fail("there are %d %s, and the limit is %d", len(list), what, most)
		return nil
	}
	return list
}

// entries gives a mapping's keys and values, or nothing if there are more than the limit.
func entries(n yamlfile.Node, most int, what string) (pairs [][2]yamlfile.Node) {
	for key, value := range n.Entries() {
		if pairs = append(pairs, [2]yamlfile.Node{key, value}); len(pairs) > most {
			n.Fail("there are more than %d %s, which is the limit", most, what)
			return nil
		}
	}
	return pairs
}

// number reads a whole number that may be left out.
func number(n yamlfile.Node, least, most, otherwise int) int {
	if !n.Exists() {
		return otherwise
	}
	return max(n.Int(least, most), least)
}

// text reads free text as one line.
func text(n yamlfile.Node) string {
	var words []string
	length := -1 // the first word has no space before it
	for word := range strings.FieldsSeq(plain.Safe(n.Text())) {
		if length += 1 + utf8.RuneCountInString(word); length > mostText {
			n.Fail("the text is longer than the limit of %d characters", mostText)
			return ""
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// name reads a name that an order can hold.
func name(n yamlfile.Node, what string) string {
	words := text(n)
	first, _ := utf8.DecodeRuneInString(words)
	odd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" -'", r)
	}
	if !unicode.IsLetter(first) || strings.ContainsFunc(words, odd) || utf8.RuneCountInString(words) > mostName {
		n.Fail("%q cannot name %s: a name starts with a letter, "+
			"and has at most %d letters, digits, spaces, hyphens and apostrophes",
			plain.Clip(words), what, mostName)
	}
	return words
}

// pick reads one of several names, and reports whether it was one.
func pick(n yamlfile.Node, known []string, what string) (string, bool) {
	typed := n.Text()
	if slices.Contains(known, typed) {
		return typed, true
	}
	folded := plain.Fold(typed)
	if i := slices.IndexFunc(known, func(k string) bool { return plain.Fold(k) == folded }); i >= 0 {
		return known[i], true
	}
	if near, ok := plain.Nearest(typed, known); ok {
		n.Fail("%q is not %s; did you mean %q?", plain.Clip(typed), what, near)
	} else {
		n.Fail("%q is not %s", plain.Clip(typed), what)
	}
	return "", false
}

func side(n yamlfile.Node) rules.Side {
	s, ok := rules.ParseSide(n.Text())
	if !ok && n.Exists() {
		n.Fail("%q is not a side; the sides are allied and german", plain.Clip(n.Text()))
	}
	return s
}

// flatten gives the text of a scalar, a list of them, or a list of lists.
func flatten(n yamlfile.Node) string {
	if n.IsScalar() {
		return n.Text()
	}
	var words []string
	for _, item := range n.Items() {
		for _, part := range item.Items() {
			words = append(words, part.Text())
		}
	}
	return strings.Join(words, " ")
}

// points reads from least to most points: "12,30 14,33.5", or the same as lists.
func points(n yamlfile.Node, least, most int) []geo.Point {
	typed := flatten(n)
	count := geo.CountLengths(typed) / 2
	if count > most {
		n.Fail("there are %d points here, and the limit is %d", count, most)
		return nil
	}
	switch numbers, ok := geo.ParseLengths(typed); {
	case !ok || len(numbers)%2 == 1:
		n.Fail(`cannot read %q as points: each is inches east and north, to a tenth at most, as in 12.5,30; `+
			"within braces it needs quotes", plain.Clip(typed))
	case count < least:
		n.Fail("%q is too few points; it takes %d", plain.Clip(typed), least)
	default:
		return geo.Pair(numbers)
	}
	return nil
}

// place reads a point of open ground, or a landmark's name.
func place(n yamlfile.Node, t *geo.Table) geo.Point {
	if first, _ := utf8.DecodeRuneInString(flatten(n)); unicode.IsLetter(first) {
		landmark, _ := pickLandmark(n, t)
		at, _ := t.Landmark(landmark)
		return standing(n, t, at, landmark != "")
	}
	list := append(points(n, 1, 1), geo.Point{})
	return standing(n, t, list[0], len(list) > 1)
}

func standing(n yamlfile.Node, t *geo.Table, at geo.Point, read bool) geo.Point {
	switch {
	case !read || t.Size == geo.Point{}: // the mistake has been recorded
	case !t.Has(at):
		n.Fail("%s is off the table, which runs from 0,0 to %s", at, t.Size)
	case t.Wall(at, at) != nil:
		n.Fail("%s is in a building, or on its wall; a unit must be able to stand there", at)
	case t.Flood(at, at) != nil:
		n.Fail("%s is in water; a unit must be able to stand there", at)
	}
	return at
}

func pickLandmark(n yamlfile.Node, t *geo.Table) (string, bool) {
	return pick(n, lists.Each(t.Landmarks, func(l geo.Landmark) string { return l.Name }), "a landmark of this table")
}
