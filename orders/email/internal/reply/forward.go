package reply

import "slices"

// splitForwards parts the sender's own lines from each message forwarded in them.
func splitForwards(lines []line, isForward bool) [][]line {
	const mostForwards = 3
	var layers [][]line
	for len(layers) < mostForwards {
		start, in := findForward(lines, isForward)
		if start < 0 {
			break
		}
		end := start + in.length
		isForward = slices.ContainsFunc(lines[start:end], func(l line) bool {
			_, value := field(l.Text)
			return IsForward(value)
		})
		inner, below := unindent(lines[end:], lines[end-1])
		layers = append(layers, slices.Concat(lines[:start], below))
		lines = inner
	}
	return append(layers, lines)
}

// findForward gives the line at which the first other message starts, or -1
// if that is not a forward. Some look like a reply but for their subject.
func findForward(lines []line, isForward bool) (int, intro) {
	var written above
	hasQuote := false
	for i := 0; i < len(lines) && !isMark(lines[i].Text); i++ {
		isQuoted := lines[i].depth > 0 && !isForward
		if isQuoted && hasQuote {
			continue
		}
		hasQuote = hasQuote || isQuoted
		switch in := written.findIntro(lines[i:]); {
		case isQuoted && (!in.forward || lines[i].depth > 1): // Apple Mail's forward is all one quote
		case in.certainty == possible && isForward && !written.orders && !written.heading && !hasID(lines[i].Text):
			return i, in // new or forwarded, what follows is the only sheet
		case in.certainty != certain:
			written.add(lines[i].Text)
		case !in.forward && !isForward, startsWithOrder(lines[i].Text):
			return -1, intro{}
		default:
			return i, in
		}
	}
	return -1, intro{}
}

// unindent gives a forwarded message's lines, numbered from its own start and
// without its level of ">", and those that the sender wrote among or below
// them. Last is the last line of its intro.
func unindent(lines []line, last line) (inner, outer []line) {
	// Under a header with no marks, any marks are the forwarded message's own, unless every line has one.
	lastField, _ := field(last.Text)
	isAllMarked := lastField != "" && !slices.ContainsFunc(lines, func(l line) bool { return l.depth == 0 })
	isMarked := len(lines) > 0 && lines[0].depth > 0 && (last.depth > 0 || traitsOf(last.Text).closed || isAllMarked)
	end := len(lines)
	for isMarked && lines[end-1].depth == 0 {
		end--
	}
	isInner := true
	for i, l := range lines {
		// Some programs mark only the first line of each paragraph.
		isInner = !isMarked || l.depth > 0 || isInner && i < end && l.isRightBelow(&lines[i-1])
		if !isInner {
			outer = append(outer, l)
			continue
		}
		if l.Number -= last.Number; isMarked {
			l.depth = max(l.depth-1, 0)
		}
		inner = append(inner, l)
	}
	return inner, outer
}
