package email_test

import (
	"os"
	"strings"
	"testing"
)

const older = "US1 move G6\nUK7 move D10\n"

func intros(t *testing.T) []string {
	t.Helper()
	data, err := os.ReadFile("testdata/intros.txt")
	if err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(string(data), "its writer.\n")
	text = strings.NewReplacer("NAME", "Judge", "ADDRESS", "judge@example.org").Replace(text)
	return strings.Split(text, "%\n")
}

func bothForms(text, html string) string {
	return header + "Content-Type: multipart/alternative; boundary=b\n\n--b\n\n" + text +
		"\n--b\nContent-Type: text/html\n\n" + html + "\n--b--\n"
}

// layouts gives the ways in which a new sheet and an old one share a mail.
func layouts(intro, old string) []string {
	const prose, signature = "That was a close thing.\n", "\nRegards,\nAl\n"
	sheet := heading + written
	first, rest, _ := strings.Cut(written, "\n")
	return []string{
		plainMail(sheet + intro + old),
		plainMail("Hello,\n\n" + sheet + signature + "\n" + intro + "\n" + prose + old),
		plainMail(sheet + "\n" + intro + "    " + strings.ReplaceAll(old, "\n", "\n    ")),
		plainMail(sheet + "\n" + intro + quoted(old)),
		plainMail(intro + quoted(old) + "\n" + sheet + signature),
		plainMail(intro + quoted(prose) + heading + first + "\n" + quoted(old) + rest + quoted(prose)),
		plainMail(sheet + "\n" + intro + "\n" + prose + "\n" + intro + quoted(old)),
		htmlMail(divs(sheet + intro + old)),
		htmlMail(divs(intro) + "<blockquote>" + divs(old) + "</blockquote>" + divs(sheet)),
		bothForms(sheet+intro+old, divs(sheet)+"<blockquote>"+divs(intro+old)+"</blockquote>"),
	}
}

func isAsked(got string) bool {
	return strings.HasPrefix(got, "refused: ") || strings.Contains(got, "\nerror: ")
}

func TestOlderOrdersAreNeverPlayed(t *testing.T) {
	right, asked := 0, 0
	all := intros(t)
	for _, intro := range all[:rounds(len(all))] {
		for _, mail := range append(layouts(intro, older), layouts(intro, heading+older)...) {
			switch got := outcome(mail); {
			case got == heading+written:
				right++
			case isAsked(got):
				asked++
				t.Logf("asked about %q", strings.TrimPrefix(mail, header))
			default:
				t.Errorf("%s\nwas misread as\n%s", mail, got)
			}
		}
	}
	if t.Logf("%d read rightly, %d asked about", right, asked); 100*right < 97*(right+asked) {
		t.Error("fewer than 97% were read rightly")
	}
}

func TestThanksBringsNoOldSheetBack(t *testing.T) {
	for _, intro := range intros(t) {
		sheet, err := read(plainMail("Thanks!\n\n" + intro + "\n" + heading + older))
		if err == nil && sheet.Source != "the forwarded message" {
			t.Errorf("%s\ngave\n%s", intro, sheet.Text())
		}
	}
}

func TestAForwardCountsIfItsSenderWroteNoSheet(t *testing.T) {
	forward := strings.Replace(header, "Re:", "WG:", 1) + "\nFrom my other account.\n\n"
	right, all := 0, intros(t)
	for _, intro := range all {
		switch got := outcome(forward + intro + "\n" + heading + written); {
		case got == heading+written:
			right++
		case !isAsked(got):
			t.Errorf("%s\ngave\n%s", intro, got)
		default:
			t.Logf("asked about %q", intro)
		}
	}
	if 100*right < 97*len(all) {
		t.Errorf("only %d of %d were read", right, len(all))
	}
}

func TestADoubtShowsBothReadings(t *testing.T) {
	for body, reading := range map[string]string{
		"Agreed on 5/6/2023\nUK7 move D10\n":                     `since it follows "Agreed on 5/6/2023"`,
		"ask bob@example.org\nUK7 move D10\n":                    "part of an earlier mail",
		"Anfonwr: Bob\nPwnc: Gorchmynion\nUK7 hold\n":            "part of an earlier mail",
		"As agreed on 5/6/2023 at 21:00:\nUK7 hold\n":            "part of an earlier mail",
		"Left: push on\nCentre: wait\nRight: dig in\nUK7 hold\n": "part of an earlier mail",
		"令和5年6月5日 山田:\nUK7 hold\n":                               "part of an earlier mail",
		"Ddoe am 10:15, Bob\nUK7 hold\n":                         "part of an earlier mail",
		"Dydd Llun 5 Mehefin, Bob\nUK7 hold\n":                   "part of an earlier mail",
		"Monday, June 5\nUK7 hold\n":                             "part of an earlier mail",
		"٥/٦/٢٠٢٣ Bob\nUK7 hold\n":                               "part of an earlier mail",
		"Cofion,\nAl\n\nMeddai Bob:\nUK7 hold\n":                 `since it follows "Meddai Bob:"`,
		"Agreed on 5/6/2023\ndraw\n":                             "part of an earlier mail",
		quoted(strings.Repeat("word ", 14)) + "draw\n":           "the end of the quoted line",
		quoted(template() + "UK7 move D10\n"):                    "part of the quoted mail",
	} {
		got := outcome(plainMail(heading + written + body))
		if !strings.HasPrefix(got, heading+written+"error: ") || !strings.Contains(got, reading) {
			t.Errorf("%s\ngave\n%s", body, got)
		}
	}
}

func TestAPlayersOwnLinesRaiseNoDoubt(t *testing.T) {
	for _, own := range []string{
		"--- Airborne ---\n", "----------------------------------------\n", "===== Phase 1 =====\n",
		"# decided on 5/6/2023 at 21:00 with bob@example.org:\n", "6 June 1944, 06:30\n", "Now the airborne:\n",
		"Note: this is risky\n", "As I wrote:\n", "All units go forward:\n",
		"For turn 3, the airborne:\n", "Wave 2:\n", "And, last of all:\n",
		"Landings, wave 2\n", "It's 11:30 so I'll be quick with the rest.\n", "That leaves 2 units, both tired.\n",
	} {
		mail := plainMail(heading + "US1 move F6\nUS2 move F6\n" + own + "82AB drop H8\nAl <al@example.org>\n")
		if got := outcome(mail); got != heading+written {
			t.Errorf("%s\ngave\n%s", own, got)
		}
	}
}

func TestABareSeparatorIsDoubtedUnderACloseOrAboveASecondOrder(t *testing.T) {
	for _, rule := range []string{"-----", "- - - - -", "────", "<<< Ujumbe asili >>>", "—— Cynt ——", "-- Asli --"} {
		for below, isDoubted := range map[string]bool{
			"\nBest wishes,\nAl\n\nRULE\nUK7 move D10\n":           true,
			"RULE\nHello\nUK7 move D10\nus1 move G6\n":             true,
			"Phase 2\nRULE\nUS1 move G6\n":                         false,
			"RULE\nUS1 move G6 in phase 2\n":                       false,
			"Go on!\nUK7 hold\nRULE\nUK8 hold\n":                   false,
			"\nThanks!\nRULE\nThis mail was scanned for viruses\n": false,
		} {
			got := outcome(plainMail(heading + written + strings.Replace(below, "RULE", rule, 1)))
			isAsked := strings.HasPrefix(got, heading+written+"error: ") && strings.Contains(got, "an earlier mail")
			if isAsked != isDoubted {
				t.Errorf("%q in %q gave\n%s", rule, below, got)
			}
		}
	}
}

func TestAForwardThatIsAllOneQuote(t *testing.T) {
	const fields = "From: Al <al@example.org>\nSubject: orders\nDate: 5 June 2023\n\n"
	lazy := "Forwarded message:\n\n" + quoted(fields) + "> " + older + quoted("\nRegards\n")
	for _, body := range []string{
		"See below.\n\n" + quoted("Begin forwarded message:\n\n"+fields+heading+written),
		heading + written + "\n" + lazy,
		"--- Forwarded message ---\n" + fields + quoted(heading+written),
		heading + written + "--- Forwarded message ---\n" + fields + quoted(heading+older),
	} {
		if got := outcome(plainMail(body)); got != heading+written {
			t.Errorf("%s\ngave\n%s", body, got)
		}
	}
}

func TestAFieldOfAddressesMayHaveBracketsInItsName(t *testing.T) {
	const intro = "--- Forwarded message ---\nOddi wrth: al@example.org\n" +
		"Dyddiad: 5/6/2023\nCopi (CC): bo@example.org\n\n"
	for _, body := range []string{intro + heading + written, heading + written + intro + older} {
		if got := outcome(plainMail(body)); got != heading+written {
			t.Errorf("%s\ngave\n%s", body, got)
		}
	}
}

func TestTheJudgesPagesSayNothing(t *testing.T) {
	const said = "<p>UK7 hold</p><p>draw</p><p>message I give up</p>"
	for _, page := range []string{
		`<meta name="generator" content="dday board">` + said,
		said + "<pre>\nDice of the game overlord\n</pre>",
	} {
		mail := header + "Content-Type: multipart/mixed; boundary=b\n\n--b\n\n" + heading + written +
			"\n--b\nContent-Type: text/html; name=a.html\n\n" + page + "\n--b--\n"
		sheet, err := read(mail)
		if err != nil || sheet.Text() != heading+written || len(sheet.Requests) > 0 || sheet.Message != "" {
			t.Errorf("%s gave %+v, %v", page, sheet, err)
		}
	}
}
