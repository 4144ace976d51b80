package email_test

import (
	"errors"
	"fmt"
	"html"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dday/orders"
)

const header = "From: allied@example.org\nTo: judge@example.org\nSubject: Re: overlord\n"

func plainMail(body string) string { return header + "\n" + body }
func htmlMail(body string) string  { return header + "Content-Type: text/html\n\n" + body }

func quoted(text string) string {
	return "> " + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n> ") + "\n"
}

func divs(text string) string {
	return "<div>" + strings.ReplaceAll(html.EscapeString(text), "\n", "<br></div><div>") + "</div>"
}

const outlookFields = "From: Judge <judge@example.org>\nSent: Monday, June 5, 2023 9:00 PM\nTo: Allied Player\n" +
	"Subject: Receipt\n\n"

// introductions are what mail programs put above the original.
var introductions = []string{
	"On Mon, 5 Jun 2023 at 21:00, Judge <judge@example.org> wrote:\n",
	"On Mon, Jun 5, 2023 at 9:00 PM The Judge of the Overlord Game <\njudge@example.org> wrote:\n",
	"On Mon, Jun 5, 2023 at 9:00 PM The Judge of Overlord <judge@example.org>\nwrote:\n",
	"On 05/06/2023 21:00, Judge wrote:\n",
	"judge@example.org wrote:\n",
	"Am 05.06.23 um 21:00 schrieb Judge:\n",
	"Le lun. 5 juin 2023 à 21:00, Judge <judge@example.org> a\nécrit\u00a0:\n",
	"El lun, 5 jun 2023 a las 21:00, Judge (<judge@example.org>) escribió:\n",
	"Op ma 5 jun. 2023 om 21:00 schreef Judge <judge@example.org>:\n",
	"пн, 5 июн. 2023 г. в 21:00, Judge <judge@example.org>:\n",
	"2023年6月5日(月) 21:00 Judge <judge@example.org>:\n",
	"Judge <judge@example.org> 于2023年6月5日周一 21:00写道：\n",
	"In a message dated 6/5/2023 9:00:00 PM Eastern Time, judge@example.org writes:\n",
	"---- On Mon, 05 Jun 2023 21:00:00 +0200 Judge <judge@example.org> wrote ----\n",
	"------- Original Message -------\nOn Monday, June 5th, 2023 at 21:00, Judge <judge@example.org> wrote:\n",
	"-------- Original message --------From: Judge <judge@example.org> Date: 05/06/2023 21:00 (GMT+01:00) To: Allied\n",
	"-----Original Message-----\n" + outlookFields,
	"-----Eredeti üzenet-----\nFeladó: judge@example.org\nElküldve: 2023. június 5. 21:00\nTárgy: x\n",
	"________________________________\n" + outlookFields,
	"________________________________\n",
	outlookFields,
	"*From:* Judge\n*Sent:* Monday\n*To:* Allied Player\n",
	"Von: Judge <judge@example.org>\nGesendet: Montag, 5. Juni 2023 21:00\nAn: Allied\nBetreff: Receipt\n",
	"De : Judge\nEnvoyé : lundi 5 juin 2023 21:00\nÀ : Allied\nObjet : Receipt\n",
	"Feladó: Judge\nElküldve: 2023. június 5.\nCímzett: Allied\n",
	"Judge <judge@example.org>\n06/05/2023 09:00 PM\n\nTo\nallied@example.org\ncc\n\nSubject\nReceipt\n",
	">>> Judge <judge@example.org> 6/5/2023 9:00 PM >>>\n",
}

// replies gives the ways in which a reply above an original arrives.
func replies(typed, original string) []string {
	var all []string
	for _, intro := range introductions[:rounds(len(introductions))] {
		all = append(all,
			plainMail(typed+intro+original),
			plainMail(typed+"\n"+intro+"\n"+quoted(original)),
			htmlMail(divs(typed+intro+original)),
			htmlMail(divs(typed+intro)+"<blockquote>"+divs(original)+"</blockquote>"))
	}
	bold := "<b>From:</b> Judge<br><b>Sent:</b> Monday<br><b>Subject:</b> Receipt<br>"
	return append(all,
		plainMail(typed+"Judge wrote:\n"+original),
		plainMail(quoted(original)+typed),
		plainMail(introductions[1]+quoted(original)+"\n"+typed),
		htmlMail(divs(typed)+`<hr><div id="divRplyFwdMsg">`+bold+"</div><pre>"+html.EscapeString(original)+"</pre>"),
		htmlMail(divs(typed)+`<div style="border:none;border-top:solid #E1E1E1 1.0pt"><p>`+
			bold+"</p></div>"+divs(original)),
		htmlMail(divs(typed)+`<div style="border-left: 1px solid #ccc">`+divs(original)+"</div>"),
		htmlMail(divs(typed)+"<hr>"+divs(original)))
}

func template() string {
	due := orders.Heading{Game: "overlord", Side: "allied", When: orders.When{Turn: 3, Phase: 1}, Password: "tr0ub4dor"}
	return strings.Join(orders.Template(due, []string{"# US1 move   # in F5", "# US2 move   # in E5"}), "\n") + "\n"
}

func judgeMail() string {
	return orders.Mark + "\n\nReport\n======\nturn 2 phase 4\nUK7 move D9\nstatus\n\n" + template()
}

func TestOnlyNewLinesAreOrders(t *testing.T) {
	for _, original := range []string{heading + "US1 move G6\nUK7 move D10\n", judgeMail()} {
		for _, typed := range []string{written, heading + written, template() + written} {
			for _, reply := range replies(typed, original) {
				if got := outcome(reply); got != heading+written {
					t.Errorf("%s\ngave\n%s", reply, got)
				}
			}
		}
	}
}

func TestThanksIsNoSheet(t *testing.T) {
	for _, original := range []string{heading + written, judgeMail()} {
		for _, typed := range []string{"Thanks!\n", template(), heading + "status\n"} {
			for _, reply := range replies(typed, original) {
				if _, err := read(reply); !errors.Is(err, orders.ErrNoSheet) {
					t.Errorf("%s\ngave %v", reply, err)
				}
			}
		}
	}
}

func TestUsesOfTheTemplate(t *testing.T) {
	edited := strings.Replace(judgeMail(), "# US1 move", "US1 move F6", 1)
	const asked = `"US1 move F6   # in F5" was not taken: it may be new, or part of the quoted mail`
	for _, c := range []struct{ body, want string }{
		{"no orders\n" + judgeMail(), heading},
		{heading + quoted(judgeMail()), heading},
		{"phase 2\nUS1 hold\n" + judgeMail(), heading + "phase 2\nUS1 hold\n"},
		{"US1 hold\nturn 3 phase 2\nUS2 hold\n" + judgeMail(), heading + "US1 hold\nphase 2\nUS2 hold\n"},
		{strings.Replace(quoted(judgeMail()), "> # US1 move", "US1 move F6", 1), heading + "US1 move F6\n"},
		{"US2 hold\n" + edited, heading + "US2 hold\nerror: " + asked + ", in which it stands\n"},
		{edited, "refused: no order was found: " + asked},
		{quoted(edited), "refused: no order was found: " + asked},
		{
			strings.Replace(template(), "US1 move", "US1 move F6", 1),
			`refused: "# US1 move F6   # in F5" starts with "#"`,
		},
	} {
		got := outcome(plainMail(c.body))
		if got != c.want && (!strings.HasPrefix(c.want, "refused") || !strings.HasPrefix(got, c.want)) {
			t.Errorf("%s\ngave\n%s\nwant\n%s", c.body, got, c.want)
		}
	}
}

func TestHeadingComesFromTheNewestQuote(t *testing.T) {
	older := strings.NewReplacer("turn 3", "turn 2", "tr0ub4dor", "outdated").Replace(judgeMail())
	for _, body := range []string{written + quoted(judgeMail()+quoted(older)), quoted(quoted(older)+judgeMail()) +
		written} {
		sheet, err := read(plainMail(body))
		if err != nil || sheet.Turn != 3 || sheet.Password != "tr0ub4dor" || len(sheet.Requests) > 0 {
			t.Errorf("%s\ngave %#v, %v", body, sheet, err)
		}
	}
}

func TestLinesThatMailBreaksOrJoins(t *testing.T) {
	const march = "UK7 march D10 D11 D12 E12 F12 G12 H12 I12 J12 J11 J10 J9 J8 J7 J6 J5 J4 J3"
	for body, want := range map[string]string{
		march + "\nI3 H3\nUS1 hold\n":                               march + " I3 H3\nUS1 hold\n",
		march + "\nUS1 hold\n":                                      march + "\nUS1 hold\n",
		"US1 move F6    " + introductions[0] + "US1 move G6\n":      "US1 move F6\n",
		"US1 move F6-------- Original message --------\nUS2 hold\n": "US1 move F6\n",
		"US1 hold\n--\nUS2 hold\n":                                  "US1 hold\nUS2 hold\n",
		"As I wrote:\nUS1 hold\n":                                   "US1 hold\n",
	} {
		if got := outcome(plainMail(heading + body)); got != heading+want {
			t.Errorf("%s\ngave\n%s", body, got)
		}
	}
}

func TestATailIsNotNewAtAnyWidthOfWrapping(t *testing.T) {
	for width := 60; width <= 78; width++ {
		start := strings.Repeat("no ", 30)[:width-len(" I will not accept a")] + " I will not accept a"
		for _, tail := range []string{"draw", "UK7 move D10"} {
			sheet, err := read(plainMail(heading + written + "\n" + start + "\n" + tail + "\n"))
			if err != nil || len(sheet.Requests) > 0 || len(sheet.Orders) != 3 || len(sheet.Problems) != 1 {
				t.Errorf("%q at %d gave %+v, %v", tail, width, sheet, err)
			}
		}
		sheet, err := read(plainMail(heading + written + "message " + start[len("message "):] + "\ngift\n"))
		if err != nil || !strings.HasSuffix(sheet.Message, "accept a gift") {
			t.Errorf("a message at %d gave %+v, %v", width, sheet, err)
		}
	}
}

func TestAShortSentenceDoesNotRunOnPastItsEnd(t *testing.T) {
	const said = "message Well played last turn, I did not see that one coming.\n"
	if sheet, err := read(plainMail(heading + said + written)); err != nil || len(sheet.Orders) != 3 {
		t.Errorf("got %+v, %v", sheet, err)
	}
}

func TestOrdersInATable(t *testing.T) {
	for _, table := range []string{
		"<tr><td>US1<td>move<td>F6<tr><td>US2<td>hold",
		"<tr><td><p>US1</p></td>\n<td>\n" +
			"<p>move</p></td><td><p>F6</p></td></tr><tr><td><p>US2</p></td><td><p>hold</p></td></tr>",
		"<tr><td><p>US1 move F6</p><p>US2 hold</p></td><td><p>Regards</p></td></tr>",
	} {
		if got := outcome(htmlMail(divs(heading) + "<table>" + table +
			"</table>")); got != heading+"US1 move F6\nUS2 hold\n" {
			t.Errorf("%s\ngave\n%s", table, got)
		}
	}
}

func TestSignatureAndProseMakeNoRequest(t *testing.T) {
	sheet, err := read(plainMail(heading + "US1 hold\n" +
		"If this goes as badly as it did the last time round then I will have to\nresign.\n-- \nHelp\nUS2 move F6\n"))
	if err != nil || len(sheet.Requests) > 0 || len(sheet.Orders) != 1 {
		t.Fatalf("got %#v, %v", sheet, err)
	}
	for _, line := range []int{6, 9} { // the wrapped "resign.", and the order below the signature
		if !slices.ContainsFunc(sheet.Problems, func(p orders.Problem) bool { return p.Line == line }) {
			t.Errorf("nothing tells of line %d: %v", line, sheet.Problems)
		}
	}
}

func TestWhatIsNotReadIsNamed(t *testing.T) {
	const mixed = header + "Content-Type: multipart/mixed; boundary=b\n\n--b\n\n%s\n--b\n" +
		"Content-Type: text/plain; name=%s\n\n%s\n--b--\n"
	for _, c := range []struct {
		body, name, attached string
		severity             orders.Severity
		want                 string
	}{
		{"The orders for US1 are attached.", "a.txt", heading + written, orders.Warning, "line 1 of the message"},
		{"UK7 mvoe D10", "a.txt", heading + written, orders.Error, "line 1 of the message"},
		{heading + written, "a.rtf", `{\rtf1 UK7 hold}`, orders.Warning, `"a.rtf" was not read`},
		{heading + written + "> UK7 hold", "a.txt", "notes", orders.Warning, "the orders for UK7 are inside the quote"},
		{"Attached.", "allied.txt", "Report\n======\nUK7 hold\nNext\n----\n" + template() + written +
			"UK7 F6", orders.Error, "UK7 F6"},
	} {
		sheet, err := read(fmt.Sprintf(mixed, c.body, c.name, c.attached))
		if err != nil || sheet.Text() != heading+written || len(sheet.Problems) != 1 ||
			sheet.Problems[0].Severity != c.severity || !strings.Contains(sheet.Problems[0].Message, c.want) {
			t.Errorf("%q with %s: got %#v, %v", c.body, c.name, sheet, err)
		}
	}
}

// Pieces of mail put together at random reach corners that changed bytes seldom do.
func TestRandomPiecesKeepThePasswordAndTheQuote(t *testing.T) {
	pieces := append([]string{heading, written, template(), "US1 ", "US 2", "move ", "to ", "F6", "-", "->", "(", ")",
		"#", ", ", ":", " ", "via ", "all ", "?",
		"\n", "\n", "\n", "\n", "-- \n", "end\n", "phase 2", "turn ", "game ", "word ", "message ", "tr0ub4dor",
		"orders:\n", "- ", "{", "}", "[", "]",
		"unit: ", "====\n", "----\n", "\"", "1.", "é", "--- Forwarded message ---\n"}, introductions[:3]...)
	quote := "\n" + quoted(heading+"password tr0ub4dor\nUK7 hold\n")
	random := rand.New(rand.NewPCG(1, 2))
	for range rounds(5000) {
		body := ""
		for range 1 + random.IntN(16) {
			body += pieces[random.IntN(len(pieces))]
		}
		sheet, err := read(plainMail(written + body + quote))
		shown := fmt.Sprint(err)
		if err == nil {
			shown = fmt.Sprint(sheet.Orders, sheet.Problems, sheet.Ignored, sheet.Written, sheet.Message, sheet.Word)
			if slices.ContainsFunc(sheet.Orders, func(o orders.Order) bool { return o.Unit == "UK7" }) {
				t.Fatalf("%q: a quoted order was taken", body)
			}
		}
		if strings.Contains(shown, "tr0ub4dor") {
			t.Fatalf("%q shows the password: %s", body, shown)
		}
	}
}

func rounds(all int) int {
	if testing.Short() {
		return all / 10
	}
	return all
}
