package salvage

import (
	"cmp"
	"slices"
)

// findHeadings puts the heading's lines together: those newly written, and those quoted.
func (t *Text) findHeadings() {
	t.settleDoubts()
	t.Quoted = t.newestQuoted()
	t.Written, t.HeadingEnd = Blank(), -1
	named := slices.ContainsFunc(t.Entries, func(e Entry) bool {
		return e.Zone == Fresh && e.Kind == HeadingLine && e.Fields.Game+e.Fields.Side != ""
	})
	// Under a quoted heading, a phase on its own, or a turn after an order, opens a plan.
	leans, ordered := !named && t.Quoted.Turn != Unset, false
	for i := range t.Entries {
		e := &t.Entries[i]
		ordered = ordered || e.HasID()
		switch {
		case e.Kind != HeadingLine:
		case e.Zone == InSignature, e.Zone == AfterEnd:
			t.Written.Password = cmp.Or(t.Written.Password, e.Fields.Password)
		case e.Zone == InDoubt && !e.Quoted && !t.Written.Complete() && !leans:
			e.Zone = Fresh // the heading needs it, so it is no tail
			t.addToHeading(i, false)
		case e.Zone == Fresh && leans:
			t.addToHeading(i, ordered || e.Fields.Turn == Unset && t.Written.Turn == Unset)
		case e.Zone == Fresh: // the heading may be in another part of the mail
			t.addToHeading(i, t.inMail && !named && ordered && e.Fields.Turn == Unset)
		}
	}
}

// addToHeading takes a newly written line into the heading.
func (t *Text) addToHeading(index int, opensPlan bool) {
	h, e := &t.Written, &t.Entries[index]
	line, before := *e.Fields, *h
	if opensPlan {
		line.Turn, line.Phase = Unset, Unset
	}
	if t.Refusal == nil && (Differ(h.Game, line.Game) || Differ(h.Side, line.Side)) {
		const message = "the sheet has a second heading, for another game or side"
		t.Refusal = &Note{e.Number, message, "send one sheet at a time"}
	}
	if h.Fill(line); h.Turn != before.Turn || h.Phase != before.Phase {
		t.HeadingEnd = index
	}
}

func (t *Text) isSureHeading(i int) bool {
	return i >= 0 && i < len(t.Entries) && t.Entries[i].Kind == HeadingLine && !t.Entries[i].Fields.doubtful
}

// settleDoubts keeps a doubtful line only if it touches a sure line of a
// heading, and no sure line gives the same key.
func (t *Text) settleDoubts() {
	var sure [AfterEnd + 1]Fields
	for i := range t.Entries {
		if e := &t.Entries[i]; t.isSureHeading(i) {
			s, f := &sure[e.Zone], e.Fields
			s.Game, s.Side, s.Word = cmp.Or(s.Game, f.Game), cmp.Or(s.Side, f.Side), cmp.Or(s.Word, f.Word)
		}
	}
	for i := range t.Entries {
		e := &t.Entries[i]
		if e.Kind != HeadingLine || t.isSureHeading(i) {
			continue
		}
		f, s := e.Fields, sure[e.Zone]
		given := f.Game != "" && s.Game != "" || f.Side != "" && s.Side != "" || f.Word != "" && s.Word != ""
		if given || !t.isSureHeading(i-1) && !t.isSureHeading(i+1) && !t.isSureHeading(i+2) {
			e.Kind, e.Body = OtherLine, cutComment(e.Body)
		}
	}
}

// quotedHeadings finds the first quoted heading, or a later phase's for the same game.
type quotedHeadings struct {
	newest, run Fields
	password    string
}

func (t *Text) newestQuoted() Fields {
	q := quotedHeadings{newest: Blank(), run: Blank()}
	for i := range t.Entries {
		switch e := &t.Entries[i]; {
		case !e.Quoted, e.Kind == EmptyLine:
		case e.Kind != HeadingLine || e.Zone == InReport:
			q.endRun()
		default:
			if e.Fields.Game != "" && q.run.Game != "" {
				q.endRun()
			}
			q.run.Fill(*e.Fields)
		}
	}
	if q.endRun(); q.newest.Game == "" {
		q.newest.Password = q.password
	}
	return q.newest
}

func (q *quotedHeadings) endRun() {
	run, newest := q.run, q.newest
	run.Word, q.password = "", cmp.Or(q.password, run.Password)
	isLater := cmp.Or(run.Turn-newest.Turn, run.Phase-newest.Phase) > 0 && !Differ(run.Game, newest.Game)
	if run.Game != "" && newest.Game == "" || run.Complete() && (isLater || !newest.Complete()) {
		newest, run = run, newest
	}
	if run.Game != "" {
		newest.Fill(run)
	}
	q.newest, q.run = newest, Blank()
}
