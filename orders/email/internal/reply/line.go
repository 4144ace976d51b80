package reply

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"dday/orders"
)

// line is a line that is not blank, without its quote marks.
type line struct {
	orders.Line
	depth int // how many quote marks it had
	width int // in characters, with those marks
	place place

	// These are set only if there is a history.
	key     string // its words, as they are compared
	known   bool   // the judge sent these words
	follows bool   // and sent them right after those of the line above
}

func (l *line) settleOld()           { l.Quoted, l.Doubt = true, "" }
func (l *line) settleNew()           { l.Quoted, l.Doubt = false, "" }
func (l *line) doubt(reading string) { l.Quoted, l.Doubt = true, reading }

func (l *line) isRightBelow(above *line) bool { return l.Number == above.Number+1 }

func split(text string) []line {
	lines := make([]line, 0, strings.Count(text, "\n")+1)
	number := 0
	for typed := range strings.Lines(text) {
		number++
		typed = strings.TrimSuffix(typed, "\n")
		l := line{Line: orders.Line{Number: number}, width: utf8.RuneCountInString(typed)}
		if l.Text, l.depth = cutMarks(typed); strings.TrimSpace(l.Text) == "" {
			continue
		}
		if column := runOnColumn(l.Text); column > 0 {
			first := l
			first.Text, l.Text = l.Text[:column], l.Text[column:]
			lines = append(lines, first)
		}
		lines = append(lines, l)
	}
	cutPrefixes(lines)
	return lines
}

func cutMarks(typed string) (text string, depth int) {
	text = strings.TrimLeft(typed, "> \t")
	depth = strings.Count(typed[:len(typed)-len(text)], ">")
	// GroupWise puts ">>>" round the line above an original that it leaves unmarked.
	const round = ">>>"
	if depth >= len(round) && strings.HasSuffix(text, round) && hasDate(text) {
		return strings.TrimSuffix(text, round) + ":", depth - len(round)
	}
	if depth == 0 {
		return typed, 0
	}
	return text, depth
}

// cutPrefixes finds the lines that are quoted with "| " or a name, as in
// "Judge> ". It takes two running, since "US1> F6" alone may be an order.
func cutPrefixes(lines []line) {
	for start := 0; start < len(lines); {
		prefix, end := quotePrefix(lines[start].Text), start+1
		for prefix != "" && end < len(lines) && quotePrefix(lines[end].Text) == prefix {
			end++
		}
		for i := start; i < end && end-start > 1; i++ {
			_, rest, _ := strings.Cut(lines[i].Text, prefix)
			text, depth := cutMarks(strings.TrimPrefix(rest, " "))
			lines[i].Text = text
			lines[i].depth += 1 + depth
		}
		start = end
	}
}

func quotePrefix(text string) string {
	word, rest, _ := strings.Cut(strings.TrimLeft(text, " \t"), " ")
	name, named := strings.CutSuffix(word, ">")
	isBar := word == "|" && !strings.Contains(rest, "|")
	if isBar || named && name != "" && strings.TrimFunc(name, unicode.IsLetter) == "" {
		return word
	}
	return ""
}

// Mail programs break lines between these widths, or can be set to the rare one.
const narrowestWrap, widestWrap, rareWrap = 68, 80, 58

// mayBeBroken reports whether a line is so long that the next one's first word would not have fitted.
func (l *line) mayBeBroken(next *line) bool { return l.mayBeBrokenAt(narrowestWrap, next) }

func (l *line) mayBeBrokenAt(narrowest int, next *line) bool {
	word, _, _ := strings.Cut(strings.TrimSpace(next.Text), " ")
	joined := l.width + 1 + utf8.RuneCountInString(word)
	return next.isRightBelow(l) && l.width <= widestWrap && joined > narrowest
}

// isTailOf reports whether a line may be the rest of the one above.
func (l *line) isTailOf(above *line, wrapping Wrapping) bool {
	// What is left of the soft breaks of format=flowed is too short to be sure of.
	const shortestSoft = 50
	switch wrapping {
	case Hard:
		// The judge's own lines, and a template's remarks above all, are of the rare width as they are sent.
		isTyped := !above.known && above.depth == 0 && !strings.Contains(above.Text, "#")
		runsOn := strings.TrimRight(above.Text, ".!?:") == above.Text
		return above.mayBeBroken(l) || isTyped && runsOn && above.mayBeBrokenAt(rareWrap, l)
	case Flowed:
		return l.isRightBelow(above) && above.width >= shortestSoft && strings.HasSuffix(above.Text, " ")
	}
	return false
}
