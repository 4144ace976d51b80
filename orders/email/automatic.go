package email

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/emersion/go-message/textproto"

	"dday/orders"
	"dday/orders/email/internal/phrase"
	"dday/orders/email/internal/reply"
	"dday/orders/plain"
)

// Many automatic messages have no standard mark, so words must serve.
var (
	daemons = phrase.Of("mailer-daemon|mail-daemon|mailerdaemon")
	offices = phrase.Of("postmaster|noreply|donotreply")

	// These stand before the colon of a subject that a program wrote.
	replyLabels = phrase.Of(
		"automatic reply|automatic response|automated re|autoreply|auto-reply|auto reply",
		"autorespon|auto-respon|auto respon|vacation reply|automatische antwort|abwesenheitsnotiz",
		"réponse automatique|respuesta automática|risposta automatica|automatisch antwoord|resposta automática",
		"autosvar|automatiskt svar|automatisk svar|automaattinen vastaus|odpowiedź automatyczna",
		"automatická odpověď|автоответ|автоматический ответ|自动回复|自動応答")
	bareLabels = phrase.Of("auto|vacation|read|not read|ooo")

	machineWords = phrase.Of(
		"this is an automatic reply|this is an automated|this is an automatically generated",
		"this is an auto-reply|this is an autoreply|dies ist eine automatisch",
		"ceci est une réponse automatique|ceci est un message automatique")

	// A player may write these, but then writes orders too.
	awayWords = phrase.Of(
		"out of the office|out of office|out-of-office|away from the office|away from my|away until",
		"on vacation|on holiday|on leave|annual leave|limited access to|upon my return|on my return",
		"nicht im büro|abwesen|je suis absent|je serai absent|actuellement absent|absence du bureau",
		"fuera de la oficina|fuori ufficio|fuori sede|afwezig")

	orderWords   = phrase.Of("orders|hold|pass|phase|attached|deadline")
	dateSuffixes = phrase.Of("st|nd|rd|th|am|pm|h|er")
)

// weigh settles whether a person sent the message.
func (m *Message) weigh(header textproto.Header, c *collector) {
	if m.Automatic = sureSign(header, m); m.Automatic != "" {
		return
	}
	text := openingWords(c.parts)
	if m.Suspect = cmp.Or(junkSign(header), strongSign(m, text), serverSign(m, text, c)); m.Suspect != "" {
		m.Automatic = m.Suspect
		return
	}
	if m.Suspect = weakSign(header, m, text); !maySayAnything(m.Letter, c.parts) {
		m.Automatic = m.Suspect
	}
}

// sureSign gives a mark in the header that no person's mail has, or "".
func sureSign(header textproto.Header, m *Message) string {
	submitted := autoSubmitted(header)
	mediaType, _ := parseField(header.Get("Content-Type"))
	returnPath := strings.TrimSpace(header.Get("Return-Path"))
	switch {
	case submitted != "" && (!isPassedOn(submitted) || strings.HasPrefix(m.ID, "dday.")): // a judge's own
		return markedAs(submitted)
	case mediaType == "multipart/report", header.Has("X-Failed-Recipients"):
		return "it is a delivery report"
	case returnPath == "<>", daemons.Has(localPart(strings.Trim(returnPath, "<>"))):
		return "it has no return address, as a bounce has none"
	case isFromDaemon(header, m):
		return "it comes from a mail server"
	case slices.ContainsFunc([]string{"X-Autoreply", "X-Autorespond", "X-Autoresponder", "X-Vacation"}, header.Has),
		strings.EqualFold(header.Get("Precedence"), "auto_reply"),
		strings.EqualFold(header.Get("X-Apple-Action"), "vacation"):
		return "it is marked as an automatic reply"
	}
	return ""
}

// junkSign knows the mark that vacation programs use, and hardly anything else.
func junkSign(header textproto.Header) string {
	if strings.EqualFold(header.Get("Precedence"), "junk") {
		return `it is marked "Precedence: junk", as automatic replies are`
	}
	return ""
}

// strongSign gives words that a player is unlikely to write above a sheet, or "".
func strongSign(m *Message, text string) string {
	subject := bareSubject(m)
	label, _, hasLabel := strings.Cut(subject, ":")
	label = strings.TrimSpace(label)
	isAwayLabel := hasLabel && (bareLabels.Has(label) || awayWords.Has(label))
	switch {
	case bounceSubjects.Opens(subject):
		return "its subject is that of a bounce"
	case replyLabels.In(label), isAwayLabel, replyLabels.Opens(subjectTag(m)):
		return "its subject is that of an automatic reply"
	case machineWords.In(text), soundsLikeBounce(text):
		return "its text is that of a bounce or an automatic reply"
	}
	return ""
}

// serverSign gives a reason to take a mail for a server's notice, or "". Each
// of these marks is one that a player's mail can have, but hardly two of them.
func serverSign(m *Message, text string, c *collector) string {
	isReturned := func(part orders.Part) bool { return part.Forwarded }
	isOffice, tellsOfFailure := isFromOffice(m), failureWords.In(text) || namesFailure(m)
	isForward := reply.IsForward(m.Subject)
	returnsMail := slices.ContainsFunc(c.parts, isReturned) && !isForward
	switch {
	case c.reports && !isForward, isOffice && tellsOfFailure, returnsMail && (isOffice || tellsOfFailure || c.textless):
		return "it has the marks of a mail server's notice"
	}
	return ""
}

// namesFailure reports whether a subject has a bounce's words in it, and is no answer to one.
func namesFailure(m *Message) bool {
	label, _, _ := strings.Cut(bareSubject(m), ":")
	return bounceSubjects.In(label)
}

// weakSign gives a sign that players' mail often has, or "".
func weakSign(header textproto.Header, m *Message, text string) string {
	precedence := strings.ToLower(header.Get("Precedence"))
	subject := bareSubject(m)
	switch submitted := autoSubmitted(header); {
	case submitted != "":
		return markedAs(submitted)
	case isFromOffice(m):
		return "it comes from a mail server"
	case strings.EqualFold(header.Get("X-Auto-Response-Suppress"), "all"), precedence == "bulk" && !m.List:
		return "it is marked as an automatic reply"
	case awayWords.Opens(subject), awayWords.Opens(subjectTag(m)), strings.Contains(subject, " is out of the office"):
		return "its subject is that of an automatic reply"
	case awayWords.In(text), failureWords.In(text):
		return "its text is that of a notice of absence or a bounce"
	}
	return ""
}

// autoSubmitted gives the field's keyword, or "" for a person's mail (RFC 3834, 5).
func autoSubmitted(header textproto.Header) string {
	value, _ := parseField(header.Get("Auto-Submitted"))
	if keyword, _, _ := strings.Cut(value, " "); keyword != "no" {
		return keyword
	}
	return ""
}

// isPassedOn knows the keywords that a mail rule puts on a person's mail.
func isPassedOn(submitted string) bool {
	return submitted == "auto-generated" || submitted == "auto-forwarded"
}

func markedAs(submitted string) string {
	return `it is marked "Auto-Submitted: ` + plain.Clip(submitted) + `"`
}

func isFromDaemon(header textproto.Header, m *Message) bool {
	if m.From == "" {
		return phrase.Of("daemon|<>").In(strings.ToLower(header.Get("From")))
	}
	return daemons.Has(localPart(m.From))
}

// isFromOffice reports whether the sender has an address that servers write from, and some people.
func isFromOffice(m *Message) bool {
	local := strings.NewReplacer("-", "", "_", "").Replace(localPart(m.From))
	return offices.Has(local) || strings.HasSuffix(local, "admin") || strings.HasSuffix(local, "daemon")
}

func localPart(address string) string {
	local, _, _ := strings.Cut(strings.ToLower(address), "@")
	return local
}

// bareSubject keeps a "Re:", which tells a player's answer to an automatic message from that message.
func bareSubject(m *Message) string { return strings.TrimLeft(strings.ToLower(m.Subject), "[(* ") }

// subjectTag gives what follows a bracket in the subject.
func subjectTag(m *Message) string {
	_, tag, _ := strings.Cut(strings.ReplaceAll(bareSubject(m), "[", "("), " (")
	return tag
}

func mayBeNew(line orders.Line) bool { return !line.Quoted || line.Doubt != "" }

// openingWords gives the start of what is new in the body, on one line and in lower case.
func openingWords(parts []orders.Part) string {
	const enough = 600
	if len(parts) == 0 {
		return ""
	}
	var words strings.Builder
	for _, line := range parts[0].Lines {
		if words.Len() >= enough || strings.Contains(line.Text, strings.Trim(orders.Mark, "= ")) {
			break
		}
		if mayBeNew(line) {
			words.WriteString(strings.ToLower(strings.TrimSpace(line.Text)) + " ")
		}
	}
	return strings.ReplaceAll(words.String(), "’", "'")
}

// maySayAnything errs towards yes, with no knowledge of the game: a mail
// taken for automatic gets no answer.
func maySayAnything(letter orders.Letter, parts []orders.Part) bool {
	isOrder := func(line orders.Line) bool { return mayBeNew(line) && mayBeOrder(line.Text) }
	hasOrder := func(part orders.Part) bool { return slices.ContainsFunc(part.Lines, isOrder) }
	return len(letter.Requests()) > 0 || letter.Message() != "" || slices.ContainsFunc(parts, hasOrder)
}

func mayBeOrder(line string) bool {
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(strings.ToLower(line), isGap) {
		isID := strings.ContainsFunc(word, unicode.IsLetter) && strings.ContainsFunc(word, unicode.IsDigit)
		if isID && !dateSuffixes.Has(strings.TrimLeft(word, "0123456789")) || orderWords.Has(word) {
			return true
		}
	}
	return false
}
