package orders

import (
	"cmp"
	"fmt"
	"slices"

	"dday/orders/internal/salvage"
)

// readTabName lets a worksheet's name say what its orders are for, as a title above them would.
func (r *reader) readTabName() {
	title := salvage.ReadTitle(r.tab)
	r.section = r.when(title.Turn, title.Phase)
}

// joinTabs makes one sheet of a workbook's worksheets that each hold other phases, as their names say.
func joinTabs(readers []*reader) (left []*reader) {
	for _, r := range readers {
		if at := slices.IndexFunc(left, r.goesOnFrom); at >= 0 {
			left[at].join(r)
		} else {
			left = append(left, r)
		}
	}
	return left
}

func (r *reader) goesOnFrom(first *reader) bool {
	if first.tab == "" || first.file != r.file || first.forwarded != r.forwarded || !salvage.IsBareTitle(r.tab) {
		return false
	}
	a, b, phase := first.sheet, r.sheet, salvage.ReadTitle(r.tab).Phase
	areSheets := first.refusal == nil && r.refusal == nil && len(a.Orders) > 0 && len(b.Orders) > 0
	fit := first.given+r.given <= maxOrders && first.weight+r.weight <= maxWeight &&
		first.groups+r.groups <= maxGroups && (a.Message == "" || b.Message == "")
	return areSheets && fit && a.Heading == b.Heading &&
		!slices.ContainsFunc(a.Orders, func(o Order) bool { return o.Phase >= phase }) &&
		!slices.ContainsFunc(b.Orders, func(o Order) bool { return o.Phase < phase })
}

func (r *reader) join(later *reader) {
	s, more := r.sheet, later.sheet
	r.given, r.weight, r.groups = r.given+later.given, r.weight+later.weight, r.groups+later.groups
	s.Orders, s.Groups = append(s.Orders, more.Orders...), append(s.Groups, more.Groups...)
	s.Ignored, s.Written = append(s.Ignored, more.Ignored...), append(s.Written, more.Written...)
	s.Requests, s.Message = addRequests(s.Requests, more.Requests), cmp.Or(s.Message, more.Message)
	for _, p := range more.Problems {
		p.Message += " (in " + later.source() + ")"
		s.Problems = append(s.Problems, p)
	}
}

// isAside reports whether another text is a worksheet of the same workbook, and not named for a phase to come.
func (r *reader) isAside(other *reader) bool {
	title := salvage.ReadTitle(other.tab)
	isDue := title.Phase >= r.sheet.Phase && (title.Turn == salvage.Unset || title.Turn == r.sheet.Turn)
	return other.tab != "" && other.file == r.file && !isDue
}

// doubtsNotes asks about an order that its remarks, or the notes in its row, may change.
func (r *reader) doubtsNotes(e *salvage.Entry, reading *salvage.Reading, when When) bool {
	doubt := reading.DoubtNotes(e, when.Turn, when.Phase)
	if doubt != "" {
		r.failEach(r.subjects(reading.Subject()), Problem{
			Line: e.Number, Rule: r.lex.Rulings.Unreadable,
			Message: r.secrets.Show(e.Body) + " was not taken: " + doubt,
			Hint:    "write what you mean in the order itself, and delete the note; or delete both",
		})
	}
	return doubt != ""
}

// weighCovers voids the orders if the mail that brought them, or their
// worksheet's name, gives a phase or a condition that they don't have.
func (r *reader) weighCovers(readers []*reader) {
	if len(r.sheet.Orders) == 0 {
		return
	}
	phases := []int{r.sheet.Phase}
	for _, order := range r.sheet.Orders {
		phases = append(phases, order.Phase)
	}
	slices.Sort(phases)
	phases = slices.Compact(phases)
	if name := r.lex.ReadText(r.tab + ":"); name.Qualifies(r.sheet.Turn, phases) {
		r.doubtAll(r.tab, "the worksheet's name")
		return
	}
	for _, cover := range readers {
		if !cover.isBody() || cover.standing() >= r.standing() || cover.forwarded && !r.forwarded {
			continue
		}
		qualifies := func(e salvage.Entry) bool { return cover.qualifies(&e, r.sheet.Turn, phases) }
		if at := slices.IndexFunc(cover.Entries, qualifies); at >= 0 {
			r.doubtAll(cover.Entries[at].Text, cover.source())
			return
		}
	}
}

func (r *reader) qualifies(e *salvage.Entry, turn int, phases []int) bool {
	switch {
	case e.Zone != salvage.Fresh || len(e.Body) > maxLine:
		return false
	case e.Kind == salvage.HeadingLine:
		f := e.Fields
		isOtherPhase := f.Phase != salvage.Unset && !slices.Contains(phases, f.Phase)
		return isOtherPhase || f.Turn != salvage.Unset && f.Turn != turn
	case e.Kind != salvage.OtherLine:
		return false
	}
	reading := r.lex.Read(e)
	return reading.Qualifies(turn, phases)
}

func (r *reader) doubtAll(words, where string) {
	words = r.secrets.Show(words) + " in " + where
	r.sheet.Problems = slices.Insert(r.sheet.Problems, 0, Problem{
		Severity: Error, Rule: r.lex.Rulings.Unreadable,
		Message: fmt.Sprintf("%s may say when the orders in %s count, or be only a remark", words, r.source()),
		Hint:    "write a phase or a condition among the orders that it is for, or leave it out",
	})
	r.void(0, r.lex.Rulings.Unreadable, "may depend on "+words)
}
