package salvage

import (
	"strings"

	"dday/orders/plain"
)

// requests gives each request in its plain form, by the folded ways to write it.
var requests = map[string]string{
	"help": "help", "help?": "help", "status": "status", "status?": "status", "rules": "rules", "rules?": "rules",
	"report": "report", "lastreport": "report", "resendreport": "report",
	"check": "check", "checkonly": "check", "confirm": "confirm",
	"amend": "amend", "amend:": "amend", "amendment": "amend", "amendment:": "amend",
	"wait": "wait", "setwait": "wait", "nowait": "no wait", "setnowait": "no wait",
	"resign": "resign", "iresign": "resign",
	"confirmresign": "confirm resign", "resignconfirm": "confirm resign", "confirmresignation": "confirm resign",
	"draw": "draw", "offerdraw": "draw", "agreedraw": "draw", "acceptdraw": "draw", "setdraw": "draw",
	"nodraw": "no draw", "setnodraw": "no draw",
}

const asBefore = "no changes"

// IsAsBefore reports whether a [PassLine] says that nothing changes, and not that there are no orders.
func (e *Entry) IsAsBefore() bool { return e.Body == asBefore }

// parseRequest reads a line that holds only a request, "no orders" or "end".
func parseRequest(line string) (Kind, string) {
	const longest = 60
	if len(line) > longest {
		return OtherLine, ""
	}
	if request, ok := parseArgument(line); ok {
		return RequestLine, request
	}
	line = strings.TrimRight(strings.ToLower(line), ".!*]-= ")
	line = strings.TrimSuffix(strings.TrimSuffix(line, ": true"), ": yes") // as YAML has it
	words := plain.Fold(strings.ReplaceAll(line, ",", ""))
	switch words = strings.TrimSuffix(strings.TrimPrefix(words, "please"), "please"); words {
	case "end", "endorders", "endoforders":
		return EndLine, ""
	case "pass", "noorders":
		return PassLine, ""
	case "noneworders", "nochange", "nochanges":
		return PassLine, asBefore
	}
	if request, ok := requests[words]; ok {
		return RequestLine, request
	}
	return OtherLine, ""
}

// parseArgument reads "rule M4" and "away until DATE".
func parseArgument(line string) (request string, ok bool) {
	const mostWords = 3
	key, rest := cutKey(line)
	if !isAnyOf(key, "rule", "rules", "away") || rest == "" || !strings.ContainsAny(rest[:1], ": \t") {
		return "", false
	}
	words := strings.Fields(strings.Trim(rest, ":.?"))
	switch {
	case len(words) == 0:
		return "", false
	case isAnyOf(key, "away"):
		date := strings.Join(words[1:], " ")
		return "away until: " + unquote(date), date != "" && isAnyOf(strings.TrimSuffix(words[0], ":"), "until", "till")
	}
	isProse := isAnyOf(words[0], "are", "is", "of", "say", "please", "true", "yes") || strings.HasSuffix(line, "!")
	return "rule: " + strings.Join(words, " "), len(words) <= mostWords && !isProse
}

// cutMessage reads a line of words for somebody else: a message, or a request
// to pass them on. A "#" in it is kept.
func cutMessage(line string) (kind Kind, words string, ok bool) {
	key, rest := cutKey(line)
	words = unquote(strings.TrimLeft(rest, ":| \t"))
	switch {
	case rest == "" || !strings.ContainsAny(rest[:1], ": \t"):
	case isAnyOf(key, "message") && !strings.HasPrefix(rest, " sent "): // from my phone
		return MessageLine, words, true
	case isAnyOf(key, "tell", "moderator") && rest[0] == ':' && words != "":
		return RequestLine, lowerASCII(key) + ": " + words, true
	}
	return OtherLine, "", false
}

// isSpeech reports whether a line's words are free text, which may run on.
func (e *Entry) isSpeech() bool {
	passesOn := e.Kind == RequestLine && (strings.HasPrefix(e.Body, "tell:") || strings.HasPrefix(e.Body, "moderator:"))
	return passesOn || e.Kind == MessageLine || e.Kind == MoreLine
}

// Speech gives the newly written requests or messages, each with its wrapped
// lines joined. It stops short of a line that isOrder, which is not for other eyes.
func (t *Text) Speech(kind Kind, isOrder func(*Entry) bool) []Note {
	var said []Note
	for i := range t.Entries {
		e := &t.Entries[i]
		if e.Zone != Fresh || e.Kind != kind {
			continue
		}
		lines := []string{e.Body}
		for j := i + 1; j < len(t.Entries) && t.Entries[j].Kind == MoreLine && !isOrder(&t.Entries[j]); j++ {
			lines = append(lines, strings.TrimSpace(t.Entries[j].Text))
		}
		said = append(said, Note{Line: e.Number, Message: strings.TrimSpace(strings.Join(lines, " "))})
	}
	return said
}

// OpensWithID reports whether a line may be an order, where there is no game to ask.
func (e *Entry) OpensWithID() bool {
	first, rest := cutWord(e.Body)
	second, _ := cutWord(rest)
	return hasID(first) || hasID(second) && len(strings.Fields(rest)) <= 3
}
