package post

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/textproto"
	"regexp"
	"strconv"
	"strings"
)

// go-imap hangs up at a reply that it can't parse, even one that nobody asked
// for, and throws away a message whose UID follows its text, as RFC 9051
// allows (7.5.2). So it is shown only what a fetch needs, in the order it likes.
var (
	// statusReply has no literals, whatever its text ends in.
	statusReply = regexp.MustCompile(`^(?i)\S+ (OK|NO|BAD|BYE|PREAUTH)\b`)
	neededReply = regexp.MustCompile(`^(?i)\* (CAPABILITY|SEARCH|\d+ (EXISTS|EXPUNGE))\b`)
	fetchReply  = regexp.MustCompile(`^(?i)\* \d+ FETCH \(`)
	// askedFor tells the answer to a FETCH from news of changed flags, which go-imap would take in its place.
	askedFor = regexp.MustCompile(`(?i)[( ](BODY\[|RFC822\.SIZE |INTERNALDATE )`)
	// flagList may hold any character at all, if it is Gmail's: "OIB-Seen-[Gmail]/All Mail".
	flagList   = regexp.MustCompile(`(?i)FLAGS \((?:[^()]|\([^()]*\))*\)`)
	uidItem    = regexp.MustCompile(`(?i)[( ](UID \d+)`)
	literalTag = regexp.MustCompile(`\{(\d{1,15})\}$`)
)

// mostLiterals bounds a reply. An answer to the judge has one.
const mostLiterals = 4

func (*imapSession) askForTLS(c *textproto.Conn) (string, error) {
	line, err := c.ReadLine()
	if err != nil {
		return "", err
	}
	if !strings.HasPrefix(strings.ToUpper(line), "* OK") { // after PREAUTH there can be no STARTTLS
		return "", fmt.Errorf("its greeting is %.200q", line)
	}
	for err = c.PrintfLine("tls STARTTLS"); err == nil && strings.HasPrefix(line, "*"); {
		line, err = c.ReadLine()
	}
	if err == nil && !strings.HasPrefix(strings.ToUpper(line), "TLS OK") {
		err = because(NoStartTLS, fmt.Errorf("it answered %.200q", line))
	}
	return "* OK\r\n", err
}

func (*imapSession) mend(r *bufio.Reader) ([]byte, error) {
	line, err := readLine(r)
	switch {
	case err != nil:
		return nil, err
	case strings.HasPrefix(line, "+"):
		// go-imap passes an empty challenge on only if it is written "=".
		return []byte("+ " + cmp.Or(challengeIn(line[1:]), "=") + "\r\n"), nil
	case strings.HasPrefix(strings.ToUpper(line), "* OK [PERMANENTFLAGS"):
		return nil, nil
	case !strings.HasPrefix(line, "*"), statusReply.MatchString(line), neededReply.MatchString(line):
		return []byte(line + "\r\n"), nil
	}
	reply, err := readReply(line, r)
	if err != nil || !fetchReply.MatchString(line) {
		return nil, err
	}
	return reply.tidyFetch(), nil
}

// imapReply is some lines, each but the last followed by a literal.
type imapReply struct {
	lines    []string // without the size of the literal
	literals [][]byte
}

// readReply reads on from a reply's first line. It keeps just enough of a literal to show that it is past MaxSize.
func readReply(line string, r *bufio.Reader) (reply imapReply, err error) {
	for len(reply.literals) <= mostLiterals {
		tag := literalTag.FindStringSubmatch(line)
		if tag == nil {
			reply.lines = append(reply.lines, line)
			return reply, nil
		}
		size, _ := strconv.ParseInt(tag[1], 10, 64) // 15 digits at most
		literal := make([]byte, min(size, MaxSize+1))
		if _, err := io.ReadFull(r, literal); err != nil {
			return reply, err
		}
		if _, err := io.CopyN(io.Discard, r, size-int64(len(literal))); err != nil {
			return reply, err
		}
		reply.lines = append(reply.lines, strings.TrimSuffix(line, tag[0]))
		reply.literals = append(reply.literals, literal)
		if line, err = readLine(r); err != nil {
			return reply, err
		}
	}
	return reply, errors.New("it sent a reply of too many parts")
}

// tidyFetch gives a FETCH reply with its UID first and no flags, or nothing if it was not asked for.
func (reply imapReply) tidyFetch() []byte {
	for i, line := range reply.lines {
		reply.lines[i] = flagList.ReplaceAllLiteralString(line, "FLAGS ()")
	}
	items := strings.Join(reply.lines, " ")
	if !askedFor.MatchString(items) {
		return nil
	}
	if uid := uidItem.FindStringSubmatch(items); uid != nil { // it does no harm to have it twice
		reply.lines[0] = strings.Replace(reply.lines[0], "(", "("+uid[1]+" ", 1)
	}
	var tidy bytes.Buffer
	for i, literal := range reply.literals {
		fmt.Fprintf(&tidy, "%s{%d}\r\n", reply.lines[i], len(literal))
		tidy.Write(literal)
	}
	tidy.WriteString(reply.lines[len(reply.literals)] + "\r\n")
	return tidy.Bytes()
}
