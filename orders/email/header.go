package email

import (
	"mime"
	"net/mail"
	"regexp"
	"slices"
	"strings"

	"github.com/emersion/go-message/textproto"

	"dday/orders/plain"
)

func newMessage(header textproto.Header) *Message {
	isList := strings.EqualFold(header.Get("Precedence"), "list")
	m := &Message{
		From:       sender(header),
		Subject:    decodeWords(header.Get("Subject")),
		References: references(header),
		List:       isList || header.Has("List-Id") || header.Has("List-Post"),
	}
	if ids := messageIDs(header.Get("Message-Id")); len(ids) > 0 {
		m.ID = ids[0]
	}
	m.Date, _ = mail.ParseDate(header.Get("Date"))
	return m
}

func references(header textproto.Header) []string {
	ids := messageIDs(header.Get("References"))
	answered := messageIDs(header.Get("In-Reply-To"))
	if len(answered) > 0 && (len(ids) == 0 || ids[len(ids)-1] != answered[0]) {
		ids = append(ids, answered[0])
	}
	return ids[max(0, len(ids)-maxReferences):]
}

// sender gives the one address in From. With two, a forger could show one to
// a check of signatures and the other to the judge.
func sender(header textproto.Header) string {
	values := header.Values("From")
	if len(values) != 1 {
		return ""
	}
	parser := mail.AddressParser{WordDecoder: &mime.WordDecoder{CharsetReader: charsetReader}}
	list, err := parser.ParseList(values[0])
	if err != nil {
		list, err = parser.ParseList(withoutName(values[0]))
	}
	if err != nil || len(list) != 1 || plain.Safe(list[0].Address) != list[0].Address {
		return ""
	}
	return list[0].Address
}

// withoutName drops a malformed name, unless it holds an address other than the one that follows it.
func withoutName(from string) string {
	at := strings.LastIndexByte(from, '<')
	if at < 0 {
		return from
	}
	address, _, _ := strings.Cut(strings.ToLower(from[at+1:]), ">")
	name := strings.ToLower(from[:at])
	named := addressShape.FindAllString(name, -1)
	isOther := func(found string) bool { return found != address }
	if len(named) != len(domainShape.FindAllString(name, -1)) || slices.ContainsFunc(named, isOther) {
		return from
	}
	return from[at:]
}

var (
	addressShape = regexp.MustCompile(`\w[\w.+=%'-]*@[\w-]+(?:\.[\w-]+)*`)
	domainShape  = regexp.MustCompile(`\S@|@(?:\S|\s+[\w-]+\.\w)`) // "Ann @ home" has none
)

// messageIDs gives the ids in a field that are fit to be written into another.
func messageIDs(field string) []string {
	const longest = 249
	isUnfit := func(r rune) bool { return r <= ' ' || r > '~' }
	var ids []string
	for _, piece := range strings.Split(field, "<")[1:] {
		id, _, closed := strings.Cut(piece, ">")
		if closed && id != "" && len(id) <= longest && !strings.ContainsFunc(id, isUnfit) {
			ids = append(ids, id)
		}
	}
	return ids
}

// parseField reads a value with parameters, even if they lack the quotes that they need.
func parseField(field string) (string, map[string]string) {
	value, params, err := mime.ParseMediaType(field)
	if err == nil {
		return value, params
	}
	value, rest, _ := strings.Cut(field, ";")
	params = map[string]string{}
	for param := range strings.SplitSeq(rest, ";") {
		name, text, _ := strings.Cut(param, "=")
		params[strings.ToLower(strings.TrimSpace(name))] = strings.Trim(text, `" `)
	}
	return strings.ToLower(strings.TrimSpace(value)), params
}
