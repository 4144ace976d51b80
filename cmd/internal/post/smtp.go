package post

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"net/textproto"
	"strings"
	"unicode"

	"github.com/emersion/go-smtp"
	"golang.org/x/net/idna"
)

// afterTheDot is how many timeouts a server has to take a message's text: by
// default ten minutes. Giving up sooner sends it twice (RFC 5321, 4.5.3.2.6).
const afterTheDot = 10

// smtpSender keeps one connection for all its messages.
type smtpSender struct {
	*link
	from   string
	client *smtp.Client
	down   error // why no connection can be made; repeated logins could lock the account
}

// step is a part of sending one message.
type step uint8

const (
	givingSender step = iota
	givingRecipient
	givingText
)

func (s *smtpSender) Send(to string, data []byte) error {
	if err := checkAddress(to); err != nil {
		return failure(ErrRefused, err)
	}
	reused := s.client != nil
	if !reused && s.down == nil {
		s.down = s.connect(s)
	}
	if s.down != nil {
		s.client = nil
		return failure(ErrUnavailable, s.down)
	}
	if offered, _ := s.client.Extension("SMTPUTF8"); !offered && !isASCII(to) {
		return failure(ErrRefused, s.explain(fmt.Errorf("it takes only addresses in ASCII, not %s", to)))
	}
	reached, err := s.transact(to, data)
	if err == nil {
		return nil
	}
	reply, _ := errors.AsType[*smtp.SMTPError](err)
	cause, kind := classify(reply, reached)
	if reached == givingRecipient && errors.Is(kind, ErrRefused) && s.blamesJudge(to, reply) {
		cause, kind = AccountRefused, ErrDeferred
	}
	if reply == nil || reached == givingSender || s.client.Reset() != nil {
		drop(s.client)
		s.client = nil
	}
	if reused && reached == givingSender {
		// Servers hang up on an idle line, or after so many messages. Nothing has gone yet.
		return s.Send(to, data)
	}
	if cause != OtherCause {
		err = because(cause, err)
	}
	if err = s.explain(err); errors.Is(kind, ErrUnavailable) || s.conn.timedOut.Load() {
		s.down = err
	}
	return failure(kind, err)
}

// blamesJudge reports whether a recipient's refusal is really the account's: it names
// only the judge, or the judge's own address is refused likewise. No text follows that question.
func (s *smtpSender) blamesJudge(to string, reply *smtp.SMTPError) bool {
	names := func(address string) bool {
		return strings.Contains(strings.ToLower(reply.Message), strings.ToLower(address))
	}
	if strings.EqualFold(to, s.from) {
		return false
	}
	own, refused := errors.AsType[*smtp.SMTPError](s.client.Rcpt(s.from, nil))
	return names(s.from) && !names(to) || refused && own.Code == reply.Code && own.EnhancedCode == reply.EnhancedCode
}

// askForTLS says EHLO itself, since go-smtp's first always names "localhost", which some servers refuse.
func (s *smtpSender) askForTLS(c *textproto.Conn) (string, error) {
	ask := func(command string, code int) (string, error) {
		if err := c.PrintfLine("%s", command); err != nil {
			return "", err
		}
		_, text, err := c.ReadResponse(code)
		return text, err
	}
	if _, _, err := c.ReadResponse(220); err != nil {
		return "", err
	}
	offers, err := ask("EHLO "+s.ownName(), 250)
	if err != nil {
		return "", err
	}
	if !strings.Contains(strings.ToUpper(offers), "\nSTARTTLS") {
		return "", because(NoStartTLS, errors.New("it doesn't offer STARTTLS"))
	}
	_, err = ask("STARTTLS", 220)
	return "220 \r\n", err
}

// mend allows for a reply that is only its code (RFC 5321, 4.2), which go-smtp
// can't read, and for words in the place of an empty challenge.
func (*smtpSender) mend(r *bufio.Reader) ([]byte, error) {
	line, err := readLine(r)
	if err != nil {
		return nil, err
	}
	if len(line) == len("250") {
		line += " "
	}
	if text, ok := strings.CutPrefix(line, "334 "); ok {
		line = "334 " + challengeIn(text)
	}
	return []byte(line + "\r\n"), nil
}

// ownName is for EHLO: the judge's domain or, if that is no full name, this end's address (RFC 5321, 4.1.4).
func (s *smtpSender) ownName() string {
	name, err := idna.Lookup.ToASCII(DomainOf(s.from))
	if err == nil && strings.Contains(name, ".") && !strings.HasPrefix(name, "localhost.") {
		return name
	}
	ip := s.conn.LocalAddr().(*net.TCPAddr).IP
	if ip.To4() == nil {
		return "[IPv6:" + ip.String() + "]"
	}
	return "[" + ip.String() + "]"
}

func (s *smtpSender) logIn(conn net.Conn) error {
	s.client = smtp.NewClient(conn)
	if err := s.client.Hello(s.ownName()); err != nil || s.Login == NoLogin {
		return err
	}
	if offered, _ := s.client.Extension("AUTH"); !offered {
		return because(NoLoginOffered, errors.New("it offers no login"))
	}
	mechanism := s.mechanism(s.client.SupportsAuth)
	if s.Login == AnyLogin && !s.client.SupportsAuth(mechanism) && s.client.SupportsAuth(xoauth2) {
		return because(NoPasswords, errors.New("it takes no password"))
	}
	err := s.client.Auth(s.sasl(mechanism))
	reply, _ := errors.AsType[*smtp.SMTPError](err)
	return s.loginFailure(err, reply != nil && reply.Code >= 500)
}

func (s *smtpSender) transact(to string, data []byte) (step, error) {
	s.conn.allow(s.timeout)
	if err := s.client.Mail(s.from, &smtp.MailOptions{UTF8: !isASCII(s.from + to)}); err != nil {
		return givingSender, err
	}
	if err := s.client.Rcpt(to, nil); err != nil {
		return givingRecipient, err
	}
	text, err := s.client.Data()
	if err != nil {
		return givingText, err
	}
	if _, err := text.Write(data); err != nil {
		return givingText, err
	}
	s.conn.allow(afterTheDot * s.timeout)
	if err = text.Close(); !s.conn.timedOut.Load() {
		s.conn.allow(s.timeout)
	}
	return givingText, err
}

func (s *smtpSender) Close() {
	if s.client != nil {
		_ = s.client.Quit() // every message has had its answer
		drop(s.client)
		s.client = nil
	}
}

// DomainOf gives what follows the last "@" of an address, in small letters.
func DomainOf(address string) string {
	return strings.ToLower(address[strings.LastIndex(address, "@")+1:])
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}
