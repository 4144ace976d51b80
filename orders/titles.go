package orders

import (
	"fmt"
	"strings"

	"dday/orders/internal/salvage"
)

// This file deals with lines that are no heading, but may be meant to open a plan.

const howToPlan = `for a plan, write "phase 2" or the like on a line of its own, with no "#"`

// mayOpenPlan reports whether a line of prose seems to put off the orders
// below it. Passed over in silence, it would turn a plan into orders for now.
func (r *reader) mayOpenPlan(index int, reading *salvage.Reading) bool {
	const longestTitle = 40
	body := r.Entries[index].Body
	if r.given > 0 && len(body) < longestTitle && strings.Contains(strings.ToLower(body), "phase") {
		return true
	}
	return r.isAboveOrder(index) && reading.PutsOff(r.section.Phase) != salvage.NotPutOff
}

// readPlanTitle puts the orders under a title in doubt. Of a sentence it only warns, as it
// does of "the next phase" above the first order, which is how people speak of the one that is due.
func (r *reader) readPlanTitle(index int, reading *salvage.Reading) {
	e, until := &r.Entries[index], reading.PutsOff(r.section.Phase)
	if reading.IsTitle() && (until == salvage.UntilNamed || until == salvage.UntilNext && r.given > 0) {
		r.title = e
	}
	if r.title != e || !r.isAboveOrder(index) {
		r.warnOfPhase(e)
	}
}

// readCommentedTitle looks at a comment such as "# phase 2". In a template the "#" is the judge's,
// and the player may have left it. A bare "#" ends that part, and tells it from what is written below.
func (r *reader) readCommentedTitle(index int) {
	e := &r.Entries[index]
	switch {
	case e.CommentedPhase() <= r.section.Phase:
		if r.title != nil && r.title.Kind == salvage.EmptyLine && isBareMark(*e) {
			r.title = nil
		}
	case (r.HasTemplate || e.Zone == salvage.InTemplate) && index < r.lastMark:
		r.title = e
	case r.isAboveOrder(index):
		r.warnOfPhase(e)
	}
}

func isBareMark(e salvage.Entry) bool { return strings.TrimSpace(e.Text) == "#" }

func (r *reader) warnOfPhase(e *salvage.Entry) {
	r.warn(e.Number, r.secrets.Show(e.Text)+" does not start a new phase", howToPlan)
}

// doubtsTitle asks about an order that stands under such a title, and has no phase of its own.
func (r *reader) doubtsTitle(e *salvage.Entry, reading *salvage.Reading, when When) bool {
	if r.title == nil || reading.Phase != salvage.Unset {
		return false
	}
	r.failEach(r.subjects(reading.Subject()), Problem{
		Line: e.Number, Rule: r.lex.Rulings.Unreadable,
		Message: fmt.Sprintf("%s may be for phase %d or, as it stands under %s, for a later one",
			r.secrets.Show(e.Body), when.Phase, r.secrets.Show(r.title.Text)),
		Hint: howToPlan + "; write other orders above it",
	})
	return true
}
