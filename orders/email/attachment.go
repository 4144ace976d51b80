package email

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"

	"dday/orders"
	"dday/orders/email/internal/phrase"
	"dday/orders/email/internal/wrapper"
	"dday/orders/internal/xlsx"
)

var (
	notTextTypes      = phrase.Of("image/|audio/|video/|vcard|/calendar")
	notTextExtensions = phrase.Of(".png|.jpg|.jpeg|.gif|.svg|.vcf|.asc")
	reportTypes       = phrase.Of(
		"message/delivery-status|message/global-delivery-status|message/feedback-report",
		"message/disposition-notification|text/rfc822-headers|message/global-headers")
)

func extensionOf(name string) string { return strings.ToLower(path.Ext(name)) }

func (c *collector) attachment(e entity, name string, b *body) error {
	if notTextTypes.In(e.mediaType) || notTextExtensions.Has(extensionOf(name)) {
		c.parts = append(c.parts, orders.Part{Name: name, Forwarded: b.forwarded, Unread: "it is not text"})
		return nil
	}
	data, err := e.read()
	if err != nil {
		return err
	}
	isMessage := e.mediaType == "message/rfc822" || e.mediaType == "message/global"
	part := orders.Part{Name: name, Forwarded: b.forwarded}
	switch {
	case isMessage, extensionOf(name) == ".eml" && Is(data):
		return c.enclosed(data, e.depth+1)
	case wrapper.IsWinmail(data):
		return c.winmail(part, data, e.depth+1, b)
	case isJudgesPage(data):
		part.Unread = "it is the judge's own page"
		c.parts = append(c.parts, part)
	case xlsx.Is(data):
		c.workbook(part, data)
	default:
		c.file(part, e, data)
	}
	return nil
}

// isJudgesPage knows a board or a report that has come back. Nobody types into
// those, and their examples and old orders are not the player's. The judge's
// mails differ by their mark: some programs attach the end of a reply as a page.
func isJudgesPage(data []byte) bool {
	has := func(words string) bool { return bytes.Contains(data, []byte(words)) }
	isReport := has("</pre>") && has("Dice of the game ") && !has(strings.Trim(orders.Mark, "= "))
	return isReport || has(`<meta name="generator" content="dday`)
}

func (c *collector) file(part orders.Part, e entity, data []byte) {
	extension := extensionOf(part.Name)
	isHTML := e.mediaType == "text/html" || extension == ".html" || extension == ".htm"
	if len(data) > orders.MaxSize && !isHTML {
		c.unread(part, errLargeFile)
	} else if text, err := e.decode(data, isHTML); err != nil {
		c.unread(part, err)
	} else {
		c.keep(part, text)
	}
}

var errLargeFile = fmt.Errorf("it is larger than the limit of %d MB", orders.MaxSize>>20)

func (c *collector) keep(part orders.Part, text string) {
	if c.size += len(text); len(text) > orders.MaxSize || c.size > maxText {
		c.unread(part, errLargeFile)
		return
	}
	part.Lines = orders.Split(text)
	c.parts = append(c.parts, part)
}

// unread notes a file that may well be the sheet, and can't be read.
func (c *collector) unread(part orders.Part, why error) {
	cause, _, _ := strings.Cut(why.Error(), ";")
	part.Unread, part.Document = strings.Replace(cause, "this is", "it is", 1), true
	c.parts = append(c.parts, part)
}

func (c *collector) workbook(part orders.Part, data []byte) {
	if c.size += orders.MaxSize / 2; c.size > maxText { // a small archive can take long to unpack
		c.unread(part, errors.New("the message has too many workbooks"))
		return
	}
	tabs, err := xlsx.Read(data)
	if err != nil {
		c.unread(part, err)
	}
	for _, tab := range tabs {
		if part.Tab = tab.Name; tab.Hidden {
			c.unread(part, errors.New("it is hidden"))
		} else {
			c.keep(part, tab.Text)
		}
	}
}

// charge counts a copy of what is inside a wrapper, which each level makes anew.
func (c *collector) charge(data []byte) error {
	if c.size += len(data) / 16; c.size > maxText {
		return refusal("the messages inside this one are too large to read", "send the orders in a new message")
	}
	return nil
}

// enclosed collects a message that was forwarded as an attachment.
func (c *collector) enclosed(data []byte, depth int) error {
	header, raw, err := splitHeader(unpack(data))
	if err = cmp.Or(c.charge(data), err); err != nil {
		return err
	}
	m := newMessage(header)
	if why := cmp.Or(sureSign(header, m), strongSign(m, "")); why != "" {
		why = "it is automatic: " + why
		c.parts = append(c.parts, orders.Part{Name: "forwarded message", Forwarded: true, Unread: why})
		return nil
	}
	// The boundary took the last line end with it.
	return c.message(header, append(raw, '\n'), depth, true)
}

func errEncrypted() error { return refusal("the message is encrypted", "send it again as plain text") }

// signed collects the content of S/MIME signed data, as if it stood in its place.
func (c *collector) signed(e entity, b *body) error {
	data, err := undoTransfer(e.header.Get("Content-Transfer-Encoding"), e.content)
	if err = cmp.Or(err, c.charge(data)); err != nil {
		return err
	}
	switch data, err = wrapper.Signed(data); {
	case errors.Is(err, wrapper.ErrNotSigned):
		return errEncrypted()
	case err != nil:
		return damaged("its signed text is cut short or garbled")
	}
	header, content, err := splitHeader(data)
	if err != nil {
		return err
	}
	return c.entity(newEntity(header, bytes.NewReader(content), e.depth+1), b)
}

// winmail collects the files in Outlook's winmail.dat, and its text if the message has no other.
func (c *collector) winmail(part orders.Part, data []byte, depth int, b *body) error {
	w, err := wrapper.OpenWinmail(data, maxParts)
	isBody := strings.TrimSpace(b.plain.String()+b.html.String()) == ""
	if err == nil && isBody {
		if c.size += orders.MaxSize; c.size > maxText { // a little rich text can take long to expand
			return errLongText()
		}
		err = w.ReadRichText()
	}
	if err != nil {
		c.unread(part, err)
		return c.charge(data)
	}
	if isBody {
		err = cmp.Or(
			c.addText(entity{mediaType: "text/plain", isOption: true}, w.Text, b),
			c.addText(entity{mediaType: "text/html", isOption: true}, w.HTML, b))
	}
	for _, file := range w.Files {
		inner := entity{mediaType: "application/octet-stream", content: bytes.NewReader(file.Data), depth: depth}
		inner.params = map[string]string{"name": file.Name}
		if err = cmp.Or(err, c.charge(file.Data)); err == nil {
			err = c.entity(inner, b)
		}
	}
	return err
}
