package email_test

import (
	"reflect"
	"strings"
	"testing"

	"dday/orders/email"
)

func TestAutomatic(t *testing.T) {
	for data, want := range map[string]bool{
		"Auto-Submitted: no\n\n":                                   false,
		"Precedence: list\n\n":                                     false,
		"Subject: Re: Automatic reply: overlord\n\n":               false,
		"Subject: x\n\nI am on holiday, so\nno orders\n":           false,
		"Subject: x\n\nI am away until Monday.\nwait\n":            false,
		"Auto-Submitted: auto-generated; owner=x\n\n":              true,
		"Return-Path: <>\n\n":                                      true,
		"From: MAILER-DAEMON\n\n":                                  true,
		"X-Autoreply: yes\n\n":                                     true,
		"Subject: Undeliverable: overlord\nno colon here\n\n":      true,
		"Subject: Re: overlord (Out of office)\n\n":                true,
		"Subject: Out of Office AutoReply: overlord\n\n" + written: true,
		"Precedence: junk\nSubject: I ffwrdd\n\n" + written:        true,
		"Subject: x\n\nIch bin bis 12.6. nicht im Büro.\n":         true,
		"Subject: x\n\nThis is an automated response.\n" + heading: true,
	} {
		if m, _ := email.Read([]byte(data)); (m.Automatic != "") != want {
			t.Errorf("%q: got %q", data, m.Automatic)
		}
	}
}

func TestWeakSignsCountOnlyWithoutOrders(t *testing.T) {
	for _, start := range []string{
		"Subject: Out of office next week, so here are my orders\n\n",
		"Subject: x\n\nI am on holiday from Friday.\n",
		"Auto-Submitted: auto-generated\n\n",
		"X-Auto-Response-Suppress: All\n\n",
		"Precedence: bulk\n\n",
		"From: postmaster@example.org\n\n",
	} {
		start = "MIME-Version: 1.0\n" + start
		if got := outcome(start + heading + written); got != heading+written {
			t.Errorf("%q above a sheet gave %s", start, got)
		}
		if m, _ := email.Read([]byte(start + "Back soon.\n" + quoted(heading+written))); m.Automatic == "" {
			t.Errorf("%q above a quote passed for a person's", start)
		}
	}
}

const (
	daemon   = "From: MAILER-DAEMON@mx.example.net\nTo: judge@example.org\n"
	gateway  = "From: gateway@example.net\nTo: judge@example.org\n"
	returned = "Received: by mx\nTo: allied@example.org\nMessage-ID:\n <7@example.org>\n\nThe phase is delayed.\n"
)

func deliveryReport(action, status, said string) string {
	return daemon + "Content-Type: multipart/report; report-type=delivery-status; boundary=b\n\n" +
		"--b\n\nAsk postmaster.\n--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; mx\n\n" +
		"Final-Recipient: rfc822; Allied@example.org\nAction: " + action + "\nStatus: " + status +
		"\nDiagnostic-Code: smtp; " + said + "\n--b\nContent-Type: message/rfc822\n\n" + returned + "--b--\n"
}

func TestBounces(t *testing.T) {
	to, id := []string{"allied@example.org"}, []string{"7@example.org"}
	unknown := &email.Bounce{Status: "5.1.1", Reason: "550 who?", Recipients: to, IDs: id}
	for _, c := range []struct {
		name, data string
		want       *email.Bounce
	}{
		{"standard", deliveryReport("failed", "5.1.1", "550 who?"), unknown},
		{"cut short", strings.TrimSuffix(deliveryReport("failed", "5.1.1", "550 who?"), "--b--\n"), unknown},
		{"delayed", deliveryReport("delayed", "4.4.1", "no answer"),
			&email.Bounce{Delayed: true, Status: "4.4.1", Reason: "no answer", Recipients: to, IDs: id}},
		{"given up after delays", deliveryReport("failed", "4.4.7", "expired"),
			&email.Bounce{Status: "4.4.7", Reason: "expired", Recipients: to, IDs: id}},
		{"delivered", deliveryReport("delivered", "2.0.0", "250 ok"), nil},
		{"in words", daemon + "\n10.5.1.2 said: 550 nobody here\n\n" + returned,
			&email.Bounce{Status: "550", Reason: "10.5.1.2 said: 550 nobody here", Recipients: to, IDs: id}},
		{"a delay in words", daemon + "\nMail to allied@example.org has not yet\nbeen delivered.\n",
			&email.Bounce{Delayed: true, Recipients: to}},
		{"no mark or copy", gateway + "\nNo luck with <allied@example.org>.\n552 5.2.2 full\n\n" + heading + written,
			&email.Bounce{Status: "5.2.2", Reason: "552 5.2.2 full", Recipients: to}},
		{"another language", daemon + "In-Reply-To: <7@example.org>\n\nallied@example.org には送信できませんでした。\n",
			&email.Bounce{Recipients: to, IDs: id}},
		{"absence", header + "Return-Path: <>\n\nI am away until Monday.\n", nil},
		{"read receipt", header + "Content-Type: multipart/report; report-type=disposition-notification\n\n", nil},
	} {
		m, _ := email.Read([]byte(c.data))
		if m.Automatic == "" || !reflect.DeepEqual(m.Bounce, c.want) {
			t.Errorf("%s: got %q and %+v, want %+v", c.name, m.Automatic, m.Bounce, c.want)
		}
	}
}

func TestAReturnedSheetIsNoForward(t *testing.T) {
	const office = "From: post_master@example.net\nSubject: Fehler\n"
	returning := func(start, words string) string {
		return start + "Content-Type: multipart/mixed; boundary=b\n\n--b\n\n" + words +
			"\n--b\nContent-Type: message/rfc822\n\n" + plainMail(heading+written) + "\n--b--\n"
	}
	for mail, isSheet := range map[string]bool{
		returning(office, "mx4 nimmt nichts an."):                                            false,
		returning(gateway, "It could not be delivered to mx4."):                              false,
		returning("Return-Path: <MAILER-DAEMON>\n"+gateway, "Fehler"):                        false,
		office + "\nIt could not be delivered.\n\n" + heading + written:                      false,
		returning(strings.Replace(office, "Fehler", "Fwd: orders", 1), ""):                   true,
		strings.Replace(returning(gateway, ""), "--b\n\n\n", "", 1):                          false,
		"From: XDaemon@example.net\nSubject: Final delivery failure\n\n" + heading + written: false,
		"From: admin@example.net\nSubject: Re: Delivery failure\n\n" + heading + written:     true,
		returning(header, ""):                                              true,
		returning(header, "From my other account."):                        true,
		plainMail("My last could not be delivered.\n" + heading + written): true,
	} {
		if got := outcome(mail); (got == heading+written) != isSheet {
			t.Errorf("%s\ngave\n%s", mail, got)
		}
	}
}

func TestAServersPartsMakeANoticeInAnyLanguage(t *testing.T) {
	for _, kind := range []string{"message/delivery-status", "text/rfc822-headers"} {
		parts := "Content-Type: multipart/mixed; boundary=b\n\n--b\n\nDim lwc.\n" + heading + written +
			"--b\nContent-Type: " + kind + "\n\nUK7 hold\n--b--\n"
		if got := outcome(gateway + parts); !strings.Contains(got, "a mail server's notice") {
			t.Errorf("%s gave %s", kind, got)
		}
		if got := outcome(gateway + "Subject: Fwd: orders\n" + parts); got != heading+written {
			t.Errorf("%s, forwarded, gave %s", kind, got)
		}
	}
}
