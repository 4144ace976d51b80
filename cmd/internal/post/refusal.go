package post

import (
	"fmt"
	"regexp"

	"github.com/emersion/go-smtp"
)

// What a 5xx reply is about is told by its status code (RFC 3463) and its
// words. Many servers give no code, or one that fits anything, such as 5.7.0.
var (
	aboutAccount = regexp.MustCompile(`^5\.(1\.[78]|4\.5) |(?i)submission.*(quota|limit)|^5\.6\..*quota|` +
		`relay(ing)?( access)?( is)? (denied|not|prohibited|refused)|(to|not|no|n't) relay|authenticat|` +
		`\bsend(er|ing)\b|send ?as|outbound|outgoing|daily|hourly|\brate\b|too many (mess|mail|e-?mail)|your account`)
	aboutFullMailbox = regexp.MustCompile(`^5\.2\.2 |(?i)mailbox.*(full|quota)|over ?quota|insufficient.*storage`)
	badAddress       = regexp.MustCompile(`^5\.1\.([1-4]|6|10) `)
	// aboutMailbox may be the sender's or the recipient's. OpenSMTPD gives 5.2.4 for an unknown
	// user. "Mailbox unavailable" is the stock text of any 550, so it counts only if nothing follows.
	aboutMailbox = regexp.MustCompile(`^5\.2\.[14] |(?i)no such (user|mailbox|recipient|address)|` +
		`(unknown|invalid|bad|unroute?able) (user|mailbox|recipient|address)|` +
		`(user|mailbox|recipient|address|domain).* (unknown|not found|not exist)|mailbox unavailable\W*$`)
	// aboutText has no word for spam, which is said of an account or a machine as often as of a message.
	aboutText = regexp.MustCompile(`^5\.(2\.3|3\.4) |(?i)too (large|big|long)|message size`)
	// malformed yields to the words, since some servers give that code to whatever they refuse after the text.
	malformed = regexp.MustCompile(`^5\.6\.\d+ `)
	// namesInReply are addresses and links, whose words say nothing of the cause.
	namesInReply = regexp.MustCompile(`\S*(@|://)\S*`)
)

// classify decides what a failure means for the message. It is given up only
// if the server plainly objects to its address or its text. Anything else may
// be about the judge's own account, and pass when the moderator has mended that.
func classify(reply *smtp.SMTPError, reached step) (cause Cause, kind error) {
	kind = ErrDeferred
	if reached == givingSender {
		kind = ErrUnavailable
	}
	if reply == nil || reply.Code < 500 {
		return OtherCause, kind
	}
	code := reply.EnhancedCode
	said := fmt.Sprintf("%d.%d.%d %s", code[0], code[1], code[2], namesInReply.ReplaceAllString(reply.Message, ""))
	switch {
	case reached == givingSender, reply.Code == 530: // RFC 4954: a login is needed
		return AccountRefused, ErrUnavailable
	case reached == givingText && aboutText.MatchString(said):
		return OtherCause, ErrRefused
	case aboutAccount.MatchString(said):
		return AccountRefused, ErrDeferred
	case aboutFullMailbox.MatchString(said):
		return OtherCause, ErrDeferred
	case badAddress.MatchString(said), reached == givingRecipient && aboutMailbox.MatchString(said),
		reached == givingText && malformed.MatchString(said):
		return OtherCause, ErrRefused
	}
	return Unexplained, ErrDeferred
}
