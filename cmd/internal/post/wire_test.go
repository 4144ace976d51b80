package post_test

import (
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net"
	"net/textproto"
	"slices"
	"strings"
	"testing"

	"dday/cmd/internal/post"
	"dday/cmd/internal/post/posttest"
)

// script is a server that says exactly what a test wants, after STARTTLS too.
type script struct {
	greeting string
	// answers gives the reply to each line, by how the line starts. For IMAP
	// that is after the tag, which takes the place of TAG in the reply.
	answers [][2]string
	heard   chan string
}

// start gives the server's settings, under a key.
func (s *script) start(t *testing.T, key, security string) string {
	t.Setenv(post.PasswordEnv, posttest.Password)
	certificateFile, keyFile := posttest.WriteCertificate(t, t.TempDir())
	certificate, err := tls.LoadX509KeyPair(certificateFile, keyFile)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { must(t, listener.Close()) })
	s.heard = make(chan string, 100)
	go func() {
		defer close(s.heard)
		if conn, err := listener.Accept(); err == nil {
			s.serve(conn, key == "imap", &tls.Config{Certificates: []tls.Certificate{certificate}})
			_ = conn.Close()
		}
	}()
	return fmt.Sprintf("%s%s: {host: %q, tls: %s, ca-file: '%s'}\n",
		address, key, listener.Addr(), security, certificateFile)
}

func (s *script) serve(conn net.Conn, tagged bool, config *tls.Config) {
	c, tag := textproto.NewConn(conn), ""
	_ = c.PrintfLine("%s", s.greeting)
	for line, err := c.ReadLine(); err == nil; line, err = c.ReadLine() {
		if first, rest, ok := strings.Cut(line, " "); ok && tagged {
			tag, line = first, rest
		}
		s.heard <- line
		i := slices.IndexFunc(s.answers, func(a [2]string) bool { return strings.HasPrefix(line, a[0]) })
		if i < 0 {
			return
		}
		_ = c.PrintfLine("%s", strings.ReplaceAll(s.answers[i][1], "TAG", tag))
		switch line {
		case "STARTTLS":
			c = textproto.NewConn(tls.Server(conn, config))
		case "DATA":
			_, _ = io.Copy(io.Discard, c.DotReader())
			_ = c.PrintfLine("250")
		}
	}
}

// transcript waits for the client to hang up.
func (s *script) transcript() (lines string) {
	for line := range s.heard {
		lines += line + "\n"
	}
	return lines
}

const listing = `* 1 FETCH (UID 7 RFC822.SIZE 60 INTERNALDATE "06-Jun-2024 06:30:00 +0000")` + "\r\n"

var body = fmt.Sprintf("BODY[] {%d}\r\n%s", len(letter("one")), letter("one"))

// imapScript has one message, and behaves well but for some answers.
func imapScript(capabilities string, odd ...[2]string) *script {
	return &script{greeting: "* OK ready", answers: append(odd, [][2]string{
		{"STARTTLS", "TAG OK"},
		{"CAPABILITY", "* CAPABILITY IMAP4rev1 " + capabilities + "\r\nTAG OK"},
		{"LOGIN", "TAG OK"},
		{"EXAMINE", "* 1 EXISTS\r\n* OK [UIDVALIDITY 1] fine\r\nTAG OK"},
		{"UID FETCH 1:*", listing + "TAG OK"},
		{"UID SEARCH", "* SEARCH 7\r\nTAG OK"},
		{"UID FETCH 7", "* 1 FETCH (UID 7 " + body + ")\r\nTAG OK"},
		{"LOGOUT", "* BYE\r\nTAG OK"},
	}...)}
}

func TestIMAPServersOddReplies(t *testing.T) {
	const flags = `(\Seen OIB-Seen-[Gmail]/All Mail $label(1) 100% \*)`
	const selected = "* 1 EXISTS\r\n* OK [UIDVALIDITY 1] {5}\r\nTAG OK [READ-ONLY] [Gmail]/All selected"
	const news = "* 1 FETCH (UID 7 FLAGS " + flags + ")\r\n"
	const permanent = "* OK [PERMANENTFLAGS " + flags + "] ok\r\n"
	for name, odd := range map[string][2]string{
		"Gmail's flags":    {"EXAMINE", "* FLAGS " + flags + "\r\n" + permanent + selected},
		"an unknown reply": {"EXAMINE", "* XNEWS {8}\r\nT99 NO\r\n more\r\n" + selected},
		"the UID after":    {"UID FETCH 7", "* 1 FETCH (" + body + " UID 7)\r\nTAG OK"},
		"flags around":     {"UID FETCH 7", "* 1 FETCH (FLAGS " + flags + " " + body + " UID 7 FLAGS (a]))\r\nTAG OK"},
		"news, then list":  {"UID FETCH 1:*", news + listing + "TAG OK"},
		"news, then text":  {"UID FETCH 7", news + "* 1 FETCH (UID 7 " + body + ")\r\nTAG OK"},
	} {
		for _, security := range []string{"none", "starttls"} {
			t.Run(name+" "+security, func(t *testing.T) {
				s := posttest.Settings(t, imapScript("", odd).start(t, "imap", security))
				got := fetch(t, s, new(post.Cursor))
				got.wantSubjects(t, "one")
				want(t, "text", string(got[0].Data), letter("one"))
			})
		}
	}
}

func TestIMAPSendsNoPasswordWhereLoginIsDisabled(t *testing.T) {
	for _, auth := range []string{"auto", "plain", "login"} {
		server := imapScript("SASL-IR LOGINDISABLED AUTH=XOAUTH2")
		s := posttest.Settings(t, server.start(t, "imap", "starttls")+"auth: "+auth)
		fetchPart(t, s, new(post.Cursor), "LOGINDISABLED")
		want(t, auth, server.transcript(), "STARTTLS\nCAPABILITY\n")
	}
	// It rules out the command, and not a mechanism that is offered.
	server := imapScript("SASL-IR LOGINDISABLED AUTH=PLAIN", [2]string{"AUTHENTICATE PLAIN", "TAG OK"})
	fetch(t, posttest.Settings(t, server.start(t, "imap", "none")), new(post.Cursor)).wantSubjects(t, "one")
}

func TestIMAPNeedsNoLoginAfterPreauthButNoTLSFollowsIt(t *testing.T) {
	server := imapScript("", [2]string{"LOGIN", "TAG BAD"})
	server.greeting = "* PREAUTH hello"
	fetch(t, posttest.Settings(t, server.start(t, "imap", "none")), new(post.Cursor)).wantSubjects(t, "one")
	server = &script{greeting: "* PREAUTH hello"}
	fetchPart(t, posttest.Settings(t, server.start(t, "imap", "starttls")), new(post.Cursor), "starting TLS")
}

func bearer(token string) string {
	return base64.StdEncoding.EncodeToString([]byte("user=judge@example.org\x01auth=Bearer " + token + "\x01\x01"))
}

func TestIMAPAsksForTheTokenAgain(t *testing.T) {
	for _, capabilities := range []string{"AUTH=XOAUTH2", "AUTH=XOAUTH2 SASL-IR"} {
		for _, prompt := range []string{"+", "+ ", "+ go ahead"} {
			server := imapScript(capabilities,
				[2]string{"AUTHENTICATE XOAUTH2", prompt}, [2]string{bearer(posttest.Password), "TAG OK"})
			s := posttest.Settings(t, server.start(t, "imap", "none")+"auth: xoauth2")
			fetch(t, s, new(post.Cursor)).wantSubjects(t, "one")
		}
	}
}

// smtpScript gives each reply as its code alone, as RFC 5321 allows (4.2).
func smtpScript(odd ...[2]string) *script {
	return &script{greeting: "220", answers: append(odd, [][2]string{
		{"EHLO", "250-example.org\r\n250-STARTTLS\r\n250 AUTH PLAIN XOAUTH2"},
		{"STARTTLS", "220"}, {"AUTH PLAIN", "235"}, {"MAIL", "250"}, {"RCPT", "250"}, {"DATA", "354"}, {"QUIT", "221"},
	}...)}
}

func sendOne(s post.Settings) error {
	sender := s.Sender()
	defer sender.Close()
	return sender.Send("allied@example.org", []byte(letter("one")))
}

func TestSMTPTakesABareChallenge(t *testing.T) {
	for _, token := range []string{"short", strings.Repeat("long", 500)} {
		for _, prompt := range []string{"334", "334 ", "334 go ahead"} {
			server := smtpScript([2]string{"AUTH XOAUTH2", prompt}, [2]string{bearer(token), "235"})
			s := posttest.Settings(t, server.start(t, "smtp", "starttls")+"auth: xoauth2")
			t.Setenv(post.PasswordEnv, token)
			must(t, sendOne(s))
		}
	}
}

func TestSMTPTellsOfARefusedTokenAfterABareChallenge(t *testing.T) {
	server := smtpScript([2]string{"AUTH XOAUTH2", "334"}, [2]string{"*", "501"}, [2]string{"", "535 5.7.3 bad token"})
	server.answers = append(smtpScript().answers[:1], server.answers...)
	err := sendOne(posttest.Settings(t, server.start(t, "smtp", "none")+"auth: xoauth2"))
	wantError(t, err, "bad token")
	want(t, "lasting", errors.Is(err, post.ErrLasting), true)
}

func TestEHLONeverSaysLocalhost(t *testing.T) {
	for from, name := range map[string]string{
		"judge@example.org": "example.org", "judge@localhost": "[127.0.0.1]",
		"judge@localhost.localdomain": "[127.0.0.1]",
	} {
		server := smtpScript()
		s := posttest.Settings(t, server.start(t, "smtp", "starttls"))
		s.Address = from
		must(t, sendOne(s))
		greetings, _, _ := strings.Cut(server.transcript(), "AUTH")
		want(t, from, greetings, "EHLO "+name+"\nSTARTTLS\nEHLO "+name+"\n")
	}
}

func TestWhatFollowsSTARTTLSInTheClearIsNotBelieved(t *testing.T) {
	server := smtpScript([2]string{"STARTTLS", "220 go on\r\n554 put in on the way"})
	must(t, sendOne(posttest.Settings(t, server.start(t, "smtp", "starttls"))))
}
