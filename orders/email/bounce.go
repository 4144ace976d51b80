package email

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/emersion/go-message/textproto"

	"dday/orders"
	"dday/orders/email/internal/phrase"
	"dday/orders/plain"
)

// Bounce is a mail server's notice that a message has not been delivered.
// What the notice does not say is empty.
type Bounce struct {
	// Delayed says that the server is still trying. Otherwise it has given up.
	Delayed bool
	Status  string // "5.1.1" (RFC 3463) or, failing that, "550"
	Reason  string // the server's words, on one safe line
	// Recipients lists the addresses that the notice may be about, in lower
	// case, the likeliest first.
	Recipients []string
	// IDs lists the Message-IDs that the notice answers or quotes.
	IDs []string
}

var (
	bounceSubjects = phrase.Of(
		"undeliverable|undelivered mail|undelivered message|returned mail|mail delivery fail",
		"mail delivery subsystem|mail system error|delivery status notification|delivery failure",
		"delivery has failed|delivery report|delivery notification|failure notice|message not delivered|mail failure",
		"warning: message|warning: could not send|delayed mail|delivery delayed|message delayed",
		"unzustellbar|non remis|non recapitabile|onbestelbaar|no se puede entregar")
	serverWords = phrase.Of(
		"was created automatically by mail|this is the mail system at|this is the qmail-send",
		"delivery to the following recipient|delivery has failed to these|your message could not be delivered",
		"your message wasn't delivered|your message couldn't be delivered|permanent fatal errors")
	failureWords = phrase.Of(
		"could not be delivered|couldn't be delivered|unable to deliver|not been delivered|undeliverable",
		"user unknown|unknown user|no such user|no such recipient|mailbox is full|mailbox full")
	delayWords = phrase.Of(
		"warning message only|only a warning|has been delayed|is delayed|delivery delayed|delayed mail|(delay)",
		"message delayed|not yet been delivered|not been delivered yet|will be retried|will retry|will keep trying",
		"still being retried|attempts will continue|do not need to resend|warning: could not send|warning: message")
	finalWords   = phrase.Of("given up|permanent error|failed permanently|no further attempts|not be retried")
	successWords = phrase.Of("(success)|(relay)|successfully delivered|successful mail delivery")

	statusShape = regexp.MustCompile(`(?:^|[^\d.])([45]\.[0-7]\.\d{1,3})(?:$|[^\d.]|\.(?:\s|$))`)
	replyShape  = regexp.MustCompile(`(?m)(?:^\s*|[:;<'"(]\s*)([45][0-7]\d)[ -]+[^\s\d]`)
	bothShape   = regexp.MustCompile(`\b[45]\d\d[ -]+#?[45]\.[0-7]\.\d{1,3}\b`)
	// finalShape is a code of failure, or the one for a message that has expired.
	finalShape = regexp.MustCompile(`[ #(](5\.[0-7]\.\d{1,3}|4\.4\.7)($|[^\d.]|\.( |$))`)
	// copyShape finds where the returned message starts, whose words are not the server's.
	copyShape = regexp.MustCompile(`(?mi)^(?:received|return-path|dkim-signature):|dday: write your`)
	idShape   = regexp.MustCompile(`(?i)message-id:\s*<[^<>\s]+>`)
	// noAddress finds Message-IDs, which look like addresses: any in its field, and the judge's anywhere.
	noAddress = regexp.MustCompile(`(?i)(message-id|in-reply-to|references):(\s*<[^<>\s]+>)+|dday(\.[\w-]+){4}@`)
)

func soundsLikeBounce(text string) bool { return serverWords.In(text) || bothShape.MatchString(text) }

// readBounce gives nil for an automatic message that tells of no failure. It
// falls back on the raw body, since many bounces are malformed.
func readBounce(header textproto.Header, m *Message, parts []orders.Part, raw []byte) *Bounce {
	text := noticeText(parts, raw)
	own := text
	if at := copyShape.FindStringIndex(text); at != nil {
		own = text[:at[0]]
	}
	words := strings.ToLower(m.Subject + " " + strings.Join(strings.Fields(own), " "))
	words = strings.ReplaceAll(words, "’", "'")
	b := &Bounce{}
	b.Status, b.Reason = diagnosis(text, own)
	switch action := strings.ToLower(strings.Join(fieldValues(text, "Action"), " ")); {
	case strings.Contains(action, "fail"): // RFC 3464, 2.3.3
	case strings.Contains(action, "delayed"):
		b.Delayed = true
	case phrase.Of("delivered|relayed|expanded").In(action), !tellsOfFailure(header, m, words):
		return nil
	default:
		b.Delayed = isDelay(header, b.Status, words)
	}
	b.Recipients = recipients(header, m, text, own)
	b.IDs = slices.Clone(m.References)
	for _, field := range idShape.FindAllString(text, maxReferences) {
		b.IDs = appendNew(b.IDs, messageIDs(field)...)
	}
	return b
}

// isDelay judges a notice that has no standard form. Its code is the same in any language (RFC 3463, 2),
// but a server that gives up quotes the last 4xx too. So that counts only if nothing speaks of failure.
func isDelay(header textproto.Header, status, words string) bool {
	switch {
	case strings.HasPrefix(status, "5"), finalShape.MatchString(words), finalWords.In(words):
		return false
	case delayWords.In(words):
		return true
	}
	tellsOfEnd := header.Has("X-Failed-Recipients") ||
		bounceSubjects.In(words) || serverWords.In(words) || failureWords.In(words)
	return status != "" && !tellsOfEnd
}

// noticeText gives the decoded text of a notice, and then its start as it came.
func noticeText(parts []orders.Part, raw []byte) string {
	const most = 128 << 10
	var text strings.Builder
	for _, part := range parts {
		for _, line := range part.Lines {
			if text.Len() < most {
				text.WriteString(line.Text + "\n")
			}
		}
	}
	text.Write(raw[:min(len(raw), most)])
	return strings.ReplaceAll(text.String(), "\r", "")
}

// tellsOfFailure judges a notice that has no standard form.
func tellsOfFailure(header textproto.Header, m *Message, words string) bool {
	subject := bareSubject(m)
	_, params := parseField(header.Get("Content-Type"))
	switch kind := strings.ToLower(params["report-type"]); {
	case successWords.In(words), kind != "" && !strings.HasSuffix(kind, "delivery-status"):
		return false
	case kind != "", header.Has("X-Failed-Recipients"), bounceSubjects.Opens(subject):
		return true
	case soundsLikeBounce(words), failureWords.In(words):
		return true
	}
	isFromServer := isFromDaemon(header, m) || isFromOffice(m)
	return isFromServer && !replyLabels.In(subject) && !awayWords.In(words)
}

// fieldValues gives the values of the first few lines of a text that are fields of one name.
func fieldValues(text, name string) []string {
	const most = 20
	var values []string
	for line := range strings.Lines(text) {
		key, value, isField := strings.Cut(line, ":")
		if isField && len(values) < most && strings.EqualFold(strings.TrimSpace(key), name) {
			values = append(values, strings.TrimSpace(value))
		}
	}
	return values
}

// diagnosis finds the status code and the line that gives it.
func diagnosis(text, own string) (status, reason string) {
	const longest = 200
	for _, value := range fieldValues(text, "Diagnostic-Code") {
		_, said, _ := strings.Cut(value, ";")
		reason = cmp.Or(reason, strings.TrimSpace(said))
	}
	stated, _ := findCode(statusShape, strings.Join(fieldValues(text, "Status"), "\n"))
	status, line := findCode(statusShape, reason+"\n"+own)
	if status == "" {
		status, line = findCode(replyShape, reason+"\n"+own)
	}
	reason = cmp.Or(reason, line)
	return cmp.Or(stated, status), plain.Safe(strings.ToValidUTF8(reason[:min(len(reason), longest)], ""))
}

func findCode(shape *regexp.Regexp, text string) (code, line string) {
	for line := range strings.Lines(text) {
		if found := shape.FindStringSubmatch(line); found != nil {
			return found[1], strings.TrimSpace(line)
		}
	}
	return "", ""
}

// recipients looks in the standard fields, then in the server's words, and
// last in the header of the returned message.
func recipients(header textproto.Header, m *Message, text, own string) []string {
	const most = 20
	places := slices.Concat(
		fieldValues(text, "Original-Recipient"), fieldValues(text, "Final-Recipient"),
		header.Values("X-Failed-Recipients"),
		[]string{noAddress.ReplaceAllString(own, "")},
		fieldValues(text, "To"))
	ends := addressShape.FindAllString(strings.ToLower(header.Get("To")), most)
	// Some servers write in the name of the very mailbox that failed.
	if isFromDaemon(header, m) || isFromOffice(m) {
		ends = append(ends, strings.ToLower(m.From))
	}
	var found []string
	for _, place := range places {
		found = appendNew(found, addressShape.FindAllString(strings.ToLower(place), most)...)
	}
	return slices.DeleteFunc(found, func(address string) bool { return slices.Contains(ends, address) })
}

func appendNew(list []string, more ...string) []string {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
