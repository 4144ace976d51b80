package post_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"dday/cmd/internal/post"
	"dday/cmd/internal/post/posttest"
)

var badAddresses = []string{
	"", "allied", "-oQ/tmp@example.org", "|cat@example.org", "/tmp/file@example.org", "a@example.org, b@example.org",
	"a@example.org\r\nBcc: b@example.org", `"a b"@example.org`, "a@example.org> NOTIFY=NEVER", "a\u202e@example.org",
}

func TestParseAddress(t *testing.T) {
	for _, typed := range []string{
		"Allied+1@example.org", " <Allied+1@example.org> ", `"Allies, The" <Allied+1@example.org>`,
	} {
		address, err := post.ParseAddress(typed)
		must(t, err)
		want(t, typed, address, "Allied+1@example.org")
	}
	for _, typed := range badAddresses {
		_, err := post.ParseAddress(typed)
		wantError(t, err, "is not a mail address")
	}
}

func startSender(t *testing.T) (*posttest.Servers, post.Sender) {
	servers := posttest.Start(t, posttest.Options{})
	sender := posttest.Settings(t, servers.YAML).Sender()
	t.Cleanup(sender.Close)
	return servers, sender
}

func TestSMTPUsesOneConnection(t *testing.T) {
	servers, sender := startSender(t)
	want(t, "connections before there is mail", servers.Count(posttest.SMTPConnect), 0)
	text := letter("one") + ".\r\n..\r\nmore\r\n"
	servers.Inject(posttest.Fault{At: posttest.SMTPRecipient, Do: posttest.Refuse, To: "gone@example.org"})
	must(t, sender.Send("allied@example.org", []byte(text)))
	wantError(t, sender.Send("gone@example.org", []byte(text)), "550")
	wantError(t, sender.Send("zoë@example.org", []byte(text)), "refused for good")
	must(t, sender.Send("german@example.org", []byte(text)))
	sent := servers.Sent()
	want(t, "logins", servers.Count(posttest.SMTPLogin), 1)
	want(t, "sent", len(sent), 2)
	want(t, "second", [3]string{sent[1].From, sent[1].To, string(sent[1].Data)},
		[3]string{posttest.Address, "german@example.org", text})
}

func TestSMTPFailures(t *testing.T) {
	for _, c := range []struct {
		at    posttest.Point
		do    posttest.Trouble
		reply string
		kind  error
	}{
		{posttest.SMTPConnect, posttest.Drop, "", post.ErrUnavailable},
		{posttest.SMTPConnect, posttest.Refuse, "", post.ErrUnavailable},
		{posttest.SMTPLogin, posttest.Refuse, "", post.ErrUnavailable},
		{posttest.SMTPSender, posttest.Refuse, "", post.ErrUnavailable},
		{posttest.SMTPRecipient, posttest.Refuse, "530 5.7.0 log in first", post.ErrUnavailable},
		{posttest.SMTPRecipient, posttest.Refuse, "", post.ErrRefused},
		{posttest.SMTPRecipient, posttest.Refuse, "550 no such user", post.ErrRefused},
		{posttest.SMTPRecipient, posttest.Refuse, "524 5.2.4 Mailing list expansion problem", post.ErrRefused},
		{posttest.SMTPRecipient, posttest.Defer, "", post.ErrDeferred},
		{posttest.SMTPRecipient, posttest.Drop, "", post.ErrDeferred},
		{posttest.SMTPRecipient, posttest.Refuse, "554 5.7.1 relay denied", post.ErrDeferred},
		{posttest.SMTPRecipient, posttest.Refuse, "552 5.2.2 mailbox full", post.ErrDeferred},
		{posttest.SMTPRecipient, posttest.Refuse, "550 5.1.8 bad sender", post.ErrDeferred},
		{posttest.SMTPText, posttest.Refuse, "550 5.4.5 daily limit", post.ErrDeferred},
		{posttest.SMTPText, posttest.Refuse, "552 5.3.4 too long", post.ErrRefused},
		{posttest.SMTPText, posttest.Refuse, "554 5.6.0 bad MIME", post.ErrRefused},
		{posttest.SMTPText, posttest.Defer, "", post.ErrDeferred},
		{posttest.SMTPText, posttest.Drop, "", post.ErrDeferred},
		{posttest.SMTPAccepted, posttest.Drop, "", post.ErrDeferred},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			servers, sender := startSender(t)
			servers.Inject(posttest.Fault{At: c.at, Do: c.do, Reply: c.reply, Once: true})
			if err := sender.Send("allied@example.org", []byte(letter("one"))); !errors.Is(err, c.kind) {
				t.Fatalf("got %v, want %v", err, c.kind)
			}
			want(t, "it went all the same", len(servers.Sent()) == 1, c.at == posttest.SMTPAccepted)

			// One message's trouble holds up no other, and a server that is down is not pestered.
			next := sender.Send("german@example.org", []byte(letter("two")))
			want(t, "the next one goes", next == nil, !errors.Is(c.kind, post.ErrUnavailable))
		})
	}
}

func TestSMTPKeepsMailUnlessTheAddressOrTheTextIsAtFault(t *testing.T) {
	const kept, waits, givenUp = "kept, and the moderator told", "kept", "given up"
	servers, sender := startSender(t)
	for _, c := range [][2]string{
		{"550 Relaying denied", kept},
		{"550 relay not permitted", kept},
		{"550 5.7.1 Unable to relay for allied@example.org", kept},
		{"553 sorry, that domain isn't in my list of allowed rcpthosts", kept},
		{"550 SMTP authentication is required", kept},
		{"550 Daily sending quota exceeded", kept},
		{"554 5.6.0 Daily sending quota exceeded", kept},
		{"554 5.6.0 Quota exceeded", kept},
		{"554 5.2.2 Submission quota exceeded", kept},
		{"554 5.7.0 judge@example.org is over its daily sending limit", kept},
		{"550 5.1.0 Sender address rejected: User unknown in virtual mailbox table", kept},
		{"554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException", kept},
		{"554 5.2.252 SendAsDenied", kept},
		{"554 Message rejected: Email address is not verified", kept},
		{"550 5.7.501 Access denied, spam abuse detected", kept},
		{"550 5.7.1 Account suspended for spam", kept},
		{"554 5.7.1 Service unavailable; Client host [192.0.2.1] blocked using zen.spamhaus.org", kept},
		{"550 5.7.1 Message limit exceeded (anti-spam policy)", kept},
		{"550 Requested action not taken: mailbox unavailable\nMail send limit exceeded.", kept},
		{"550 5.7.1 Your IP address is blacklisted, service unavailable", kept},
		{"550 5.7.1 User judge@example.org has been disabled", kept},
		{"550 5.2.1 judge@example.org is inactive", kept},
		{"550 Zugriff verweigert", kept},
		{"552 Mailbox is over quota", waits},
		{"450 4.7.1 Daily limit reached", waits},
		{"550 5.1.1 <sender@example.org>: User unknown in relay recipient table", givenUp},
	} {
		for _, at := range []posttest.Point{posttest.SMTPRecipient, posttest.SMTPText} {
			servers.Inject(posttest.Fault{At: at, Do: posttest.Refuse, Reply: c[0], Once: true})
			err, got := sender.Send("allied@example.org", []byte(letter("one"))), waits
			wantError(t, err, c[0][:3])
			if errors.Is(err, post.ErrRefused) {
				got = givenUp
			} else if errors.Is(err, post.ErrLasting) {
				got = kept
			}
			want(t, c[0], got, c[1])
		}
	}
}

func TestSMTPGivesUpOnlyIfTheJudgesOwnAddressFaresBetter(t *testing.T) {
	servers, sender := startSender(t)
	for _, reply := range []string{"550 mailbox unavailable", "550 5.2.1 The account is inactive", "550 5.1.1 no"} {
		for _, only := range []string{"allied@example.org", ""} {
			servers.Inject(posttest.Fault{At: posttest.SMTPRecipient, Do: posttest.Refuse, Reply: reply, To: only})
			err := sender.Send("allied@example.org", []byte(letter("one")))
			want(t, reply+" is given up", errors.Is(err, post.ErrRefused), only != "")
			want(t, reply+" is the account's", errors.Is(err, post.ErrLasting), only == "")
			servers.Mend()
		}
	}
	must(t, sender.Send("german@example.org", []byte(letter("two"))))
	want(t, "sent", len(servers.Sent()), 1)
}

func TestSMTPWaitsTenTimesAsLongAfterTheDot(t *testing.T) {
	slow(t)
	servers := posttest.Start(t, posttest.Options{})
	s := posttest.Settings(t, servers.YAML+"timeout: 2s")
	servers.Inject(posttest.Fault{At: posttest.SMTPAccepted, Do: posttest.Dawdle, Delay: 3 * time.Second})
	must(t, sendOne(s))
}

func TestSMTPDialsAgainWhenTheServerHasHadEnough(t *testing.T) {
	for _, do := range []posttest.Trouble{posttest.Drop, posttest.Defer} {
		servers, sender := startSender(t)
		servers.Inject(posttest.Fault{At: posttest.SMTPSender, Do: do, After: 1, Once: true})
		must(t, sender.Send("allied@example.org", []byte(letter("one"))))
		must(t, sender.Send("german@example.org", []byte(letter("two"))))
		want(t, "sent", len(servers.Sent()), 2)
		want(t, "logins", servers.Count(posttest.SMTPLogin), 2)
	}
}

func TestOutbox(t *testing.T) {
	s := posttest.Settings(t, "outbox: out")
	m := report()
	m.Subject = `../..\CON: turn <1> "é"`
	data := compose(t, m)
	for range 2 {
		must(t, s.Sender().Send("a/b@example.org", data))
	}
	entries, err := os.ReadDir(s.Outbox)
	must(t, err)
	want(t, "files after sending twice", len(entries), 1)
	name := entries[0].Name()
	if !regexp.MustCompile(`^20240606-063000-a-b@example\.org-CON-turn-1-[0-9a-f]{12}\.eml$`).MatchString(name) {
		t.Errorf("its name is %q", name)
	}
	want(t, "text", read(t, filepath.Join(s.Outbox, name)), string(data))

	s.Outbox = filepath.Join(s.Outbox, name) // not a folder
	want(t, "kept for later", errors.Is(s.Sender().Send("b@example.org", data), post.ErrUnavailable), true)
}
