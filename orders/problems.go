package orders

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dday/orders/internal/salvage"
	"dday/orders/plain"
)

// reject says why a line can't be read, once for each unit that it was to order.
func (r *reader) reject(e *salvage.Entry, reading *salvage.Reading) {
	if len(r.sheet.Problems) >= maxListed {
		r.unlisted.errors++
		return
	}
	fault, units := reading.Explain(), reading.Units()
	p := Problem{Line: e.Number, Severity: Error, Rule: fault.Ruling(r.lex.Rulings), Hint: fault.Hint}
	message := strings.TrimSuffix("cannot read "+r.secrets.Show(cmp.Or(e.Body, e.Text))+": "+fault.Cause, ": ")
	if len(units) == 0 {
		units = []string{""}
	}
	for _, p.Unit = range units {
		if p.Message = message; len(units) > 1 {
			p.Message = p.Unit + ": " + message
		}
		r.problem(p)
	}
}

func (r *reader) fail(line int, message, hint string) {
	r.problem(Problem{Line: line, Severity: Error, Rule: r.lex.Rulings.Unreadable, Message: message, Hint: hint})
}

func (r *reader) failEach(units []string, p Problem) {
	p.Severity = Error
	for _, p.Unit = range units {
		r.problem(p)
	}
}

func (r *reader) warn(line int, message, hint string) {
	r.problem(Problem{Line: line, Severity: Warning, Message: message, Hint: hint})
}

func (r *reader) problem(p Problem) {
	switch {
	case len(r.sheet.Problems) < maxListed:
		r.sheet.Problems = append(r.sheet.Problems, p)
	case p.Severity == Error:
		r.unlisted.errors++
	default:
		r.unlisted.warnings++
	}
}

func (r *reader) errors() int {
	count := r.unlisted.errors
	for _, p := range r.sheet.Problems {
		if p.Severity == Error {
			count++
		}
	}
	return count
}

func (r *reader) ignore(l salvage.Line) {
	if len(r.sheet.Ignored) == maxListed {
		r.unlisted.ignored++
		return
	}
	text := plain.Clip(r.secrets.Hide(strings.TrimSpace(l.Text)))
	r.sheet.Ignored = append(r.sheet.Ignored, Line{Number: l.Number, Text: text})
}

// finishLists puts the sheet's lists in order, and counts what they had no room for.
func (r *reader) finishLists() {
	s, last := r.sheet, 0
	report := slices.IndexFunc(r.Entries, func(e salvage.Entry) bool { return e.Zone == salvage.InReport && !e.Quoted })
	if report >= 0 {
		r.ignore(salvage.Line{Number: r.Entries[report].Number, Text: "(the report, from here to its template)"})
	}
	s.Written = slices.Grow(s.Written, len(r.Entries))
	for i := range r.Entries {
		if e := &r.Entries[i]; !e.Quoted && e.Zone != salvage.InReport && e.Number != last {
			s.Written = append(s.Written, Line{Number: e.Number, Text: plain.Safe(r.secrets.Hide(e.Text))})
			last = e.Number
		}
	}
	slices.SortStableFunc(s.Problems, func(a, b Problem) int { return a.Line - b.Line })
	slices.SortStableFunc(s.Ignored, func(a, b Line) int { return a.Number - b.Number })
	if n := r.unlisted.errors; n > 0 {
		message, rule := fmt.Sprintf("and %d more errors", n), r.lex.Rulings.Unreadable
		s.Problems = append(s.Problems, Problem{Line: last, Severity: Error, Rule: rule, Message: message})
	}
	if n := r.unlisted.warnings; n > 0 {
		message := fmt.Sprintf("and %d more warnings", n)
		s.Problems = append(s.Problems, Problem{Line: last, Severity: Warning, Message: message})
	}
	if n := r.unlisted.ignored; n > 0 {
		s.Ignored = append(s.Ignored, Line{Number: last, Text: fmt.Sprintf("(and %d more lines)", n)})
	}
}
