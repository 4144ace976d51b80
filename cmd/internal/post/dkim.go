package post

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"
	"time"
	_ "unsafe" // for dkimNow

	"github.com/emersion/go-message"
	_ "github.com/emersion/go-message/charset" // for names in From
	"github.com/emersion/go-message/mail"
	"github.com/emersion/go-message/textproto"
	"github.com/emersion/go-msgauth/dkim"
	"golang.org/x/net/publicsuffix"

	"dday/orders/plain"
)

// ErrKeyUnavailable means that DNS gave no answer, so the signature is neither
// good nor bad. Keep the message and check it again in a later run.
var ErrKeyUnavailable = errors.New("the key of its DKIM signature can't be looked up now")

// maxSignatures bounds the work and the lookups that one message can cause.
const maxSignatures = 8

// Lookup gives a name's TXT records. For a name that doesn't exist it gives
// none, or a *net.DNSError with IsNotFound; any other error is temporary.
type Lookup func(name string) ([]string, error)

// DNS is the Lookup that asks the system's resolver.
func DNS(name string) ([]string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 15*time.Second)
	defer cancel()
	return net.DefaultResolver.LookupTXT(ctx, name+".") // the dot keeps search domains out
}

// dkimNow is the clock by which the library refuses an expired signature before
// it checks anything else. It has no option for another, and RFC 6376 (3.5)
// wants the time of arrival. So its clock is stopped, and verify judges expiry.
//
//go:linkname dkimNow github.com/emersion/go-msgauth/dkim.now
var dkimNow func() time.Time

func init() { dkimNow = func() time.Time { return time.Unix(0, 0) } }

// Proof says how a message shows that it is from the domain of its From
// address, or from another of the same organisation (RFC 7489, 3.1.1). A DKIM
// signature over its whole body, valid when it arrived, always does.
type Proof struct {
	// TrustServer also takes the word of the server that received the message,
	// which may since have changed it, and so broken the signature.
	TrustServer bool
	// Server is that server's name in Authentication-Results. If it is empty,
	// the topmost such header is believed.
	Server string
}

// Check gives nil if a message has the proof. Any error but
// ErrKeyUnavailable is final, and is worded for the sender.
func (p Proof) Check(in Incoming, lookup Lookup) error {
	header, domain, err := fromDomain(in.Data)
	if err != nil || p.TrustServer && serverVouches(header, p.Server, domain) {
		return err
	}
	err = verify(in, domain, lookup)
	if err == nil || !p.TrustServer {
		return err
	}
	err = fmt.Errorf("the judge's mail server doesn't vouch for its sender, and %w", err)
	if other := otherVoucher(header, domain); other != "" && !strings.EqualFold(other, p.Server) {
		return &OtherServerError{err, other}
	}
	return err
}

// OtherServerError is a failed [Proof] that might pass if it named another
// server. That may be the judge's own, or a name that the sender made up.
type OtherServerError struct {
	error
	Server string
}

func (e *OtherServerError) Unwrap() error { return e.error }

func verify(in Incoming, domain string, lookup Lookup) error {
	signatures, err := dkim.VerifyWithOptions(bytes.NewReader(in.Data), &dkim.VerifyOptions{
		MaxVerifications: maxSignatures,
		LookupTXT:        func(name string) ([]string, error) { return lookUpKey(name, domain, lookup) },
	})
	if err != nil && !errors.Is(err, dkim.ErrTooManySignatures) {
		return fmt.Errorf("its DKIM signature can't be read: %s", plain.Clip(err.Error()))
	}
	signatures = slices.DeleteFunc(signatures, func(v *dkim.Verification) bool { return !aligned(v.Domain, domain) })
	for _, v := range signatures {
		if !v.Expiration.IsZero() && in.Arrived.After(v.Expiration) {
			v.Err = errors.New("it had expired when the mail arrived")
		}
	}
	switch {
	case len(signatures) == 0:
		return fmt.Errorf("it has no DKIM signature from %s", plain.Clip(domain))
	case slices.ContainsFunc(signatures, func(v *dkim.Verification) bool { return v.Err == nil }):
		return nil
	case slices.ContainsFunc(signatures, func(v *dkim.Verification) bool { return dkim.IsTempFail(v.Err) }):
		return ErrKeyUnavailable
	}
	// The library itself refuses a body-length tag, SHA-1 and an unsigned From.
	fault := strings.TrimPrefix(signatures[0].Err.Error(), "dkim: ")
	return fmt.Errorf("its DKIM signature is not valid: %s", plain.Clip(fault))
}

// lookUpKey asks only about the sender's own domain, and tells the library which failures are temporary.
func lookUpKey(name, from string, lookup Lookup) ([]string, error) {
	if _, signer, _ := strings.Cut(name, "._domainkey."); !aligned(signer, from) {
		return nil, nil
	}
	records, err := lookup(name)
	if failure, ok := errors.AsType[*net.DNSError](err); ok && failure.IsNotFound {
		return nil, nil
	} else if err != nil {
		return nil, &net.DNSError{Err: err.Error(), Name: name, IsTemporary: true}
	}
	return records, nil
}

// fromDomain refuses a header that could be read in two ways. A signature
// covers the last field of a name, and readers take the first (RFC 6376, 8.15).
func fromDomain(data []byte) (textproto.Header, string, error) {
	whole := headerOf(data)
	fields, err := textproto.ReadHeader(bufio.NewReader(bytes.NewReader(whole)))
	ended := bytes.HasSuffix(whole, []byte("\n\n")) || bytes.HasSuffix(whole, []byte("\n\r\n"))
	if err != nil || !ended {
		return fields, "", errors.New("its header can't be read, so it has no valid DKIM signature")
	}
	single := []string{"From", "Date", "Subject", "Message-ID", "Content-Type", "Content-Transfer-Encoding"}
	for _, name := range single {
		if len(fields.Values(name)) > 1 {
			return fields, "", fmt.Errorf("it has more than one %s header", name)
		}
	}
	header := mail.Header{Header: message.Header{Header: fields}}
	from, err := header.AddressList("From")
	if err != nil || len(from) != 1 {
		return fields, "", errors.New("its From header should hold exactly one address")
	}
	return fields, DomainOf(from[0].Address), nil
}

func aligned(signer, from string) bool {
	signer = strings.ToLower(signer)
	ours, err := publicsuffix.EffectiveTLDPlusOne(from)
	theirs, _ := publicsuffix.EffectiveTLDPlusOne(signer) // empty for a bare suffix
	return signer == from || err == nil && ours == theirs
}
