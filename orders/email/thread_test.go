package email_test

import (
	"html"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dday/orders"
	"dday/orders/email"
)

const (
	report = "overlord: sheet received\n========================\n\n" +
		"This sheet replaces your earlier one whole, and so drops:\n\n" +
		"* UK7 move D10\n* US1 move F6\n* US2 move F6\n\n" +
		"Deadline: Friday 9 June 2023, 21:00 UTC. The moderator is\nmod@example.org.\n\n" +
		"Your orders, as understood\n--------------------------\n  Line  Order\n  1     US1 move F6\n\n" +
		"  draw   offer or agree to a draw\n\n"
	blanks  = "# US1 move   # in F5\n# US2 move   # in E5\n#\n# 82AB drop H8\n# UK7 move   # in C9\n"
	intro   = "On Mon, 5 Jun 2023 at 21:00, Judge <judge@example.org> wrote:\n"
	ourID   = "In-Reply-To: <ours@example.org>\n"
	theirID = "In-Reply-To: <theirs@example.org>\n"
)

func ourText() string {
	form, _, _ := strings.Cut(template(), "# US1")
	return email.Mark(7) + "\n\n" + report + form + blanks
}

// thread has a mail of the judge's, and before it one of the player's.
func thread(earlier string) email.Thread {
	return email.Thread{
		Sent:     [][]byte{[]byte("Message-ID: <ours@example.org>\n\n" + ourText())},
		Received: [][]byte{[]byte("Message-ID: <theirs@example.org>\n\n" + earlier)},
	}
}

// newOrders gives a reply's orders in sorted order, its requests and its errors, or its refusal.
func newOrders(t email.Thread, mail string) string {
	m, err := t.Read([]byte(mail))
	if err != nil {
		return "refused: " + err.Error()
	}
	sheet, err := m.Letter.Sheet(language())
	if err != nil {
		return "refused: " + err.Error()
	}
	var lines []string
	for _, order := range sheet.Orders {
		lines = append(lines, order.String())
	}
	slices.Sort(lines)
	for _, request := range sheet.Requests {
		lines = append(lines, string(request))
	}
	for _, problem := range sheet.Problems {
		if problem.Severity == orders.Error {
			lines = append(lines, "error: "+problem.Message)
		}
	}
	if sheet.When != (orders.When{Turn: 3, Phase: 1}) {
		lines = append(lines, "for "+sheet.String())
	}
	return strings.Join(lines, "; ")
}

const allThree = "82AB drop H8; US1 move F6; US2 move F6"

// fill breaks a text anew at a width. Lines are run together first, if asked.
func fill(text string, width int, join bool, first, rest string) string {
	if join {
		text = strings.ReplaceAll(text, "\n", " ")
	}
	var out strings.Builder
	for typed := range strings.Lines(text) {
		line := first
		for word := range strings.FieldsSeq(typed) {
			if len(line)+len(word) > width && len(line) > len(first) {
				out.WriteString(strings.TrimSpace(line) + "\n")
				line = rest
			}
			line += word + " "
		}
		out.WriteString(strings.TrimSpace(line) + "\n")
	}
	return out.String()
}

// quotings gives the ways in which a mail comes back, with some text above it.
func quotings(above, original string) map[string]string {
	pre := "<pre>" + html.EscapeString(original) + "</pre>"
	return map[string]string{
		"marked":            plainMail(above + intro + quoted(original)),
		"with bars":         plainMail(above + intro + fill(original, 99, false, "| ", "| ")),
		"unmarked":          plainMail(above + outlookFields + original),
		"with no intro":     plainMail(above + original),
		"narrow":            plainMail(above + intro + fill(original, 40, false, "> ", "> ")),
		"narrow, tails out": plainMail(above + intro + fill(original, 40, false, "> ", "")),
		"run together":      plainMail(above + intro + fill(original, 9999, true, "> ", "> ")),
		"filled anew":       plainMail(above + intro + fill(original, 72, true, "> ", "> ")),
		"double spaced":     plainMail(above + outlookFields + strings.ReplaceAll(original, "\n", "\n\n")),
		"in a blockquote":   htmlMail(divs(above+intro) + "<blockquote>" + pre + "</blockquote>"),
		"under a rule":      htmlMail(divs(above) + "<hr>" + divs(outlookFields+original)),
		"in both forms":     bothForms(above+intro+quoted(original), divs(above+intro)+"<blockquote>"+pre),
	}
}

func TestWhatTheJudgeSentIsTakenAway(t *testing.T) {
	for name, mail := range quotings(written, ourText()) {
		for _, id := range []string{ourID, ""} {
			// The player has sent one of these orders before, and the template has another.
			if got := newOrders(thread("US1 move F6\n"), id+mail); got != allThree {
				t.Errorf("%s, %q: got %s", name, id, got)
			}
		}
		if m, _ := email.Read([]byte(mail)); !slices.Equal(m.Marks, []int{7}) || m.Letter.Heading().Password == "" {
			t.Errorf("%s: got the marks %v and %+v", name, m.Marks, m.Letter.Heading())
		}
	}
	for name, mail := range quotings("Thanks!\n", ourText()) {
		if got := newOrders(thread(written), ourID+mail); !strings.HasPrefix(got, "refused: no order sheet") {
			t.Errorf("thanks, %s: got %s", name, got)
		}
	}
}

var fillIn = strings.NewReplacer("# US1 move ", "US1 move F6", "# US2 move ", "US2 move F6", "# 82AB", "82AB")

func TestATemplateFilledInInsideTheQuote(t *testing.T) {
	filled := fillIn.Replace(ourText())
	from := func(start string) string {
		_, rest, _ := strings.Cut(filled, start)
		return start + rest
	}
	for part, text := range map[string]string{
		"whole":            filled,
		"trimmed":          from("# dday order"),
		"from its heading": from("game overlord"),
	} {
		for name, mail := range quotings("", text) {
			if part == "from its heading" && !strings.Contains(mail, "\n> side allied") {
				continue
			}
			// The same lines, sent before, count again.
			got := newOrders(thread(intro+quoted(filled)), ourID+mail)
			if got != allThree && (name != "filled anew" || !strings.Contains(got, "error: ")) {
				t.Errorf("%s, %s: got %s", part, name, got)
			}
		}
	}
}

func TestAMailBegunWithTheLinkQuotesNothing(t *testing.T) {
	mail, linked := plainMail(heading+"See you on 12 January 2024 at 7:30.\n"+written), thread("UK7 hold\n")
	if got := newOrders(linked, mail); !strings.Contains(got, "part of an earlier mail") {
		t.Errorf("with no link: got %s", got)
	}
	linked.ByLink = true
	if got := newOrders(linked, mail); got != allThree {
		t.Errorf("got %s", got)
	}
}

func TestTheTemplateIsUnderItsOwnHeading(t *testing.T) {
	for name, mail := range quotings("phase 2\nUK7 move D10\n", fillIn.Replace(ourText())) {
		m, _ := thread("").Read([]byte(ourID + mail))
		sheet, err := m.Letter.Sheet(language())
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, order := range sheet.Orders {
			if (order.Phase == 2) != (order.Unit == "UK7") {
				t.Errorf("%s: %s is for phase %d", name, order, order.Phase)
			}
		}
		if len(sheet.Orders) != 4 && name != "filled anew" {
			t.Errorf("%s: got %s", name, sheet.Text())
		}
	}
}

func TestOtherChangesInsideTheQuote(t *testing.T) {
	const above = "US2 move F6\n82AB drop H8\n"
	for _, c := range []struct{ old, changed, want string }{
		{"Deadline:", "US1 move F6\nDeadline:", allThree},
		{orders.Mark, "US1 move F6\n" + orders.Mark, allThree},
		{"Deadline:", "US1 move F6\nUS2 move F6\nDeadline:", allThree + "; US2 move F6"},
		{"# UK7", "US1 move F6\nUS2 move F6\n# UK7", allThree + "; US2 move F6"},
		{"# UK7", "US1 move F6\ndraw\n# UK7", allThree + "; draw"},
		{"# US1 move ", "# US1 move F6", "may be new, or a remark"},
		{"# in F5", "# in F5 F6", `"US1 move in F5 F6" was not taken`},
		{"# in F5", "# in F5, resting", "82AB drop H8; US2 move F6"},
		{"# US2 move ", "US2 move F6", "82AB drop H8; US2 move F6; US2 move F6"},
		{"# US2 move ", "US2 move G6", `"US2 move G6" is in the quoted template, and "US2 move F6" is above`},
		{"1     US1 move F6", "1     US1 move G6", "part of the quoted mail"},
	} {
		for _, name := range []string{"marked", "unmarked", "in a blockquote"} {
			mail := quotings(above, strings.Replace(ourText(), c.old, c.changed, 1))[name]
			got := newOrders(thread(written), ourID+mail)
			if got != c.want && (strings.HasPrefix(c.want, "82AB") || !strings.Contains(got, c.want)) {
				t.Errorf("%q, %s: got %s", c.changed, name, got)
			}
		}
	}
}

func TestAPlanTypedInTheTemplateStaysAPlan(t *testing.T) {
	text := strings.Replace(ourText(), "Deadline:", "Then comes phase 2. Deadline:", 1)
	ours := email.Thread{Sent: [][]byte{[]byte("Message-ID: <ours@example.org>\n\n" + text)}}
	filled := strings.Replace(text, "# US1", "word pegasus\nUS1 hold\nphase 2\nUS1 move F6\n# US1", 1)
	m, _ := ours.Read([]byte(ourID + quotings("", filled)["marked"]))
	sheet, err := m.Letter.Sheet(language())
	if err != nil || sheet.Text() != heading+"word pegasus\nUS1 hold\nphase 2\nUS1 move F6\n" {
		t.Errorf("got %+v, %v", sheet, err)
	}
}

func TestThePlayersEarlierSheetIsTakenAway(t *testing.T) {
	earlier := older + "draw\n\n" + intro + quoted(ourText())
	all := intros(t)
	for _, over := range append(all[:rounds(len(all))], "Dyma beth ysgrifennais\n", "~~~~~~~~\n") {
		for _, reply := range []string{
			theirID + plainMail(written+"\n"+over+earlier),
			ourID + plainMail(written+intro+ourText()+"\n"+over+older),
		} {
			got := newOrders(thread(earlier), reply)
			isOdd := !strings.ContainsAny(over, ":@-0") && strings.HasPrefix(got, allThree+"; error")
			if got != allThree && !isOdd {
				t.Errorf("%s\ngave %s", reply, got)
			}
		}
	}
	inTemplate := intro + quoted(strings.Replace(ourText(), "# UK7 move", "UK7 move D10", 1))
	for name, mail := range quotings(written, inTemplate) {
		if got := newOrders(thread(inTemplate), theirID+mail); got != allThree {
			t.Errorf("filled in before, %s: got %s", name, got)
		}
	}
}

func TestOrdersTypedAgainCount(t *testing.T) {
	quote := "\n" + intro + quoted(ourText())
	for _, typed := range []string{
		written, "Once more:\n" + heading + written, "5 June 2023\n" + written,
		"82AB drop H8\nUS1 move F6\nUS2 move F6\n", "US2 move F6\n82AB drop H8\n  1     US1 move F6\n",
	} {
		for _, earlier := range []string{written, heading + written, "US1 move F6\nUS2 move F6\n"} {
			for _, body := range []string{typed + quote, quote + "\n" + strings.TrimPrefix(typed, "5 June 2023\n")} {
				if got := newOrders(thread(earlier+quote), ourID+plainMail(body)); got != allThree {
					t.Errorf("%q after %q: got %s", body, earlier, got)
				}
			}
		}
	}
}

func TestAThreadLendsNoPassword(t *testing.T) {
	text := strings.Replace(ourText(), "password tr0ub4dor\n", "", 1)
	for name, mail := range quotings(written, text) {
		if m, _ := thread(written).Read([]byte(ourID + mail)); m.Letter.Heading().Password != "" {
			t.Errorf("%s: a password appeared", name)
		}
	}
}

func BenchmarkLongMail(b *testing.B) {
	for _, line := range []string{
		"From: a\n", "a\n", "> a\n", "a@b.c\n", "1.1.2023\n", "--a b--\n", "-", "US1 ", intro, "a: b\nx\n",
		orders.Mark, "> # a # b\n", "________________________________\n", "a@b.c:\n> x\n",
	} {
		mail := []byte(ourID + plainMail(ourText()+strings.Repeat(line, (orders.MaxSize-5000)/len(line))))
		bare := []byte(ourID + plainMail(strings.Repeat(line, (orders.MaxSize-5000)/len(line))))
		b.Run(strings.TrimSpace(line), func(b *testing.B) {
			for b.Loop() {
				for _, data := range [][]byte{mail, bare} {
					if _, err := thread(written).Read(data); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}

// Lines cut out, repeated and quoted at random reach the corners of the comparison.
func TestNoQuoteCostsTheOrderAboveIt(t *testing.T) {
	pieces := strings.SplitAfter(ourText()+written+intro+outlookFields+"#\n5/6/2023\n--- a mail ---\n", "\n")
	random := rand.New(rand.NewPCG(3, 4))
	for range rounds(3000) {
		var body strings.Builder
		for at := 0; body.Len() < 600; at = (at + 1 + random.IntN(2)*random.IntN(len(pieces))) % len(pieces) {
			body.WriteString(strings.Repeat("> ", random.IntN(3)) + pieces[at])
		}
		m, _ := thread(written).Read([]byte(plainMail(heading + "UK7 hold\n\n" + body.String())))
		sheet, err := m.Letter.Sheet(language())
		if err != nil || len(sheet.Problems) > 0 {
			continue // the player is told
		}
		if len(sheet.Orders) == 0 || sheet.Orders[0].String() != "UK7 hold" {
			t.Fatalf("the order above this was lost:\n%s", body.String())
		}
	}
}
