package orders

import (
	"slices"

	"dday/orders/internal/salvage"
	"dday/orders/plain"
)

const howToPass = `to send a sheet with no orders, write "no orders"`

// conclude decides whether the text is a sheet.
func (r *reader) conclude() *Refusal {
	hasOrders := r.firm || r.sheet.Passed || r.given > 0 && r.Written.Game != ""
	if refusal := r.reviewUnread(hasOrders); refusal != nil {
		return refusal
	}
	if !hasOrders {
		if refusal := r.refuseEmpty(); refusal != nil {
			return refusal
		}
	}
	if refusal := r.checkHeading(); refusal != nil {
		return refusal
	}
	r.sheet.OnlyProse = !hasOrders && r.errors() == 0 && len(r.sheet.Ignored)+len(r.sheet.Problems) > 0
	r.finishLists()
	return nil
}

func (r *reader) hasLine(is func(e salvage.Entry) bool) bool {
	return slices.ContainsFunc(r.Entries, is)
}

// refuseEmpty judges a text with no sure order. It is a sheet only if its
// heading was written for the purpose; otherwise a thank-you that mentions a
// unit would replace the player's orders.
func (r *reader) refuseEmpty() *Refusal {
	tried := slices.IndexFunc(r.sheet.Problems, func(p Problem) bool { return p.Severity == Error })
	hasHeading := r.HeadingEnd >= 0 || r.Written.Game != "" && r.Written.Side != ""
	switch {
	case r.Written.Complete() && tried >= 0 && !r.unread.asked, !r.mail && !r.HasReport && hasHeading:
		return nil
	case tried >= 0:
		p := r.sheet.Problems[tried]
		refusal := refuse(p.Line, p.Hint, "no order was found: %s", p.Message)
		isAttempt := func(p Problem) bool { return p.Unit != "" || p.Rule != r.lex.Rulings.Unreadable }
		refusal.isChat = !hasHeading && !r.unread.asked && !slices.ContainsFunc(r.sheet.Problems, isAttempt)
		return refusal
	case len(r.sheet.Orders) > 0:
		order := r.sheet.Orders[0]
		return refuse(order.Line, "check its spelling",
			"no order was found: %s names a unit or a place that is not known", r.secrets.Show(order.String()))
	}
	return r.whyNoSheet()
}

// whyNoSheet judges a text with nothing like an order in it.
func (r *reader) whyNoSheet() *Refusal {
	hasComments := r.hasLine(func(e salvage.Entry) bool {
		return e.Zone == salvage.Fresh && e.Kind == salvage.EmptyLine && e.Comment != ""
	})
	switch doubted := r.unread.doubted; {
	case r.mail && (len(r.sheet.Requests) > 0 || r.sheet.Message != ""):
		return noSheet(0, "", "there is a request or a message, but no order")
	case doubted != nil:
		return noSheet(doubted.Line, doubted.Hint, "%s", doubted.Message)
	case r.HasTemplate || hasComments && r.Written.Complete():
		return noSheet(0, `remove the "#" from the lines that you fill in; `+howToPass, "the template was not edited")
	case r.Written.Complete():
		return nil
	case r.hasLine(func(e salvage.Entry) bool { return e.Quoted }):
		return noSheet(0, "write orders above the quote; "+howToPass,
			"nothing newly written is an order, and nothing inside the quote counts")
	case len(r.Entries) == 0:
		return noSheet(0, "", "it is empty")
	}
	return noSheet(0, "a sheet starts with its game, side, turn and phase", "there is no heading and no order")
}

func (r *reader) checkHeading() *Refusal {
	h := r.heading
	absent := map[string]bool{"game": h.Game == "", "side": h.Side == "", "turn": h.Turn < 0, "phase": h.Phase < 1}
	keys := []string{"game", "side", "turn", "phase"}
	missing := slices.DeleteFunc(keys, func(key string) bool { return !absent[key] })
	if len(missing) == 0 {
		return nil
	}
	const hint = `start with the lines "game NAME", "side NAME" and "turn NUMBER phase NUMBER"`
	for i := range r.Entries {
		if e := &r.Entries[i]; e.Zone == salvage.Fresh && e.Kind == salvage.OtherLine && absent[e.Key()] {
			return refuse(e.Number, hint, "cannot read %s as the heading's %s", r.secrets.Show(e.Body), e.Key())
		}
	}
	line := 0
	if len(r.sheet.Orders) > 0 {
		line = r.sheet.Orders[0].Line
	}
	return refuse(line, hint, "the heading does not give the %s", plain.List(missing))
}
