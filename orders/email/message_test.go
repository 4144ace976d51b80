package email_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"dday/orders/email"
)

func TestIs(t *testing.T) {
	for data, want := range map[string]bool{
		header + "\nhello":                         true,
		"X-Spam: no\nReceived: by example.org\n\n": true,
		"game: overlord\nside: allied\n":           false,
		"From: HQ\nTo: Judge\ngame: overlord\n":    false,
		"From: HQ\nTo: Judge\n" + heading:          false,
		"From the front\n" + heading:               false,
		"":                                         false,
	} {
		if got := email.Is([]byte(data)); got != want {
			t.Errorf("Is(%q) = %v", data, got)
		}
	}
}

func TestHeaderOfADamagedMessage(t *testing.T) {
	m, err := email.Read([]byte("From: =?koi8-r?B?8MXU0g==?= <Allied@example.org>\n" +
		"Subject: =?iso-8859-2?q?=A3=F3d=BC=0D=0ABcc:_x?=\n" +
		"Date: Tue, 06 Jun 2023 06:30:00 +0200\nMessage-ID: <3@example.org>\nReferences: <1@example.org>\n" +
		"In-Reply-To: <2@example.org>\n" +
		"Content-Transfer-Encoding: base64\n\nZ2FtZ"))
	if err == nil || m.From != "Allied@example.org" || m.Subject != "Łódź Bcc: x" || m.ID != "3@example.org" ||
		!slices.Equal(m.References, []string{"1@example.org", "2@example.org"}) ||
		!m.Date.Equal(time.Date(2023, 6, 6, 4, 30, 0, 0, time.UTC)) {
		t.Errorf("got %+v, %v", m, err)
	}
}

func TestSender(t *testing.T) {
	for from, want := range map[string]string{
		"From: Player, Allied <allied@example.org>":              "allied@example.org",
		`From: "german@example.org" <allied@example.org>`:        "allied@example.org",
		"From: allied@example.org <allied@example.org>":          "allied@example.org",
		"From: Al (Allied@Example.org), x@ <allied@example.org>": "",
		"From: 'Allied@Example.org' <allied@example.org>":        "allied@example.org",
		"From: Al @ home <allied@example.org>":                   "allied@example.org",
		"From: german @ example.org <allied@example.org>":        "",
		"From: german@example.org <allied@example.org>":          "",
		"From: xallied@example.org <allied@example.org>":         "",
		"From: allied@example.org, german@example.org":           "",
		"From: allied@example.org\nFrom: german@example.org":     "",
	} {
		if m, _ := email.Read([]byte(from + "\n\n")); m.From != want {
			t.Errorf("%s: got %q", from, m.From)
		}
	}
}

func TestLimits(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads many megabytes")
	}
	nested := func(depth int) string {
		part := "\n" + heading + written
		for i := range depth {
			part = fmt.Sprintf("Content-Type: multipart/mixed; boundary=b%dx\n\n--b%[1]dx\n%s\n--b%[1]dx--\n", i, part)
		}
		return header + part
	}
	const mixed = header + "Content-Type: multipart/mixed; boundary=b\n\n"
	for want, data := range map[string]string{
		heading + written:    nested(20),
		"limit of 20":        nested(21),
		"nested deeper":      strings.Repeat(header+"Content-Type: message/rfc822\n\n", 30),
		"limit of 25 MB":     plainMail(strings.Repeat("x", email.MaxSize)),
		"limit of 1 MB":      plainMail(strings.Repeat("x\n", 600_000)),
		"text of the messag": htmlMail(strings.Repeat("<blockquote>x", 500_000)),
		"limit of 200 parts": mixed + strings.Repeat("--b\n\nx\n", 300) + "--b--\n",
		"limit of 256 KB":    mixed + "--b\n" + strings.Repeat("A: b\n", 100_000) + "\nx\n--b--\n",
		"a header":           header + strings.Repeat("A: b\n", 100_000),
	} {
		if got := outcome(data); !strings.Contains(got, want) {
			t.Errorf("got %.200s, want %s", got, want)
		}
	}
}

func ExampleRead() {
	m, err := email.Read([]byte(`From: Allied Player <allied@example.org>
Subject: Re: overlord

status

On Mon, 5 Jun 2023 at 21:00, Judge <judge@example.org> wrote:
> game overlord
> side allied
> turn 3 phase 1
`))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(m.From, m.Letter.Heading().Game, m.Letter.Requests())
	// Output: allied@example.org overlord [status]
}
