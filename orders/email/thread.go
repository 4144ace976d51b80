package email

import (
	"strconv"

	"dday/orders/email/internal/reply"
)

// Thread is recent mail between a judge and one player, as whole messages.
// It should hold those that the message to be read answers or quotes.
type Thread struct {
	Sent     [][]byte // by the judge
	Received [][]byte // from the player
	// ByLink says that the message was begun with a link in the judge's mail, and so quotes none.
	ByLink bool
}

// Mark gives the first lines of a judge's mail: [orders.Mark], and the mail's
// number. By that a reply shows what it answers even if its header doesn't.
func Mark(number int) string { return reply.Mark(strconv.Itoa(number)) }

// history gives nil for an empty thread.
func (t Thread) history(m *Message) *reply.History {
	if len(t.Sent)+len(t.Received) == 0 {
		return nil
	}
	answered := ""
	if last := len(m.References) - 1; last >= 0 {
		answered = m.References[last]
	}
	sent, answersJudge := bodies(t.Sent, answered)
	received, answersPlayer := bodies(t.Received, answered)
	parent := reply.Nobody
	switch {
	case answersJudge:
		parent = reply.Judge
	case answersPlayer:
		parent = reply.Player
	case t.ByLink:
		parent = reply.Link
	}
	return reply.NewHistory(sent, received, parent)
}

// bodies gives the text of the messages that can be read, and whether one has an id.
func bodies(messages [][]byte, id string) (texts []reply.Body, hasID bool) {
	room := maxText
	for _, data := range messages {
		header, raw, err := splitHeader(unpack(data))
		if err != nil {
			continue
		}
		c := collector{bodyOnly: true}
		text, err := c.body(header, raw, 0, false)
		if room -= c.size; err != nil || room < 0 {
			continue
		}
		texts, hasID = append(texts, text), hasID || id != "" && newMessage(header).ID == id
	}
	return texts, hasID
}
