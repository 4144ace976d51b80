package email_test

import (
	"slices"
	"testing"

	"dday/orders/email"
)

func TestACodeOutranksWordsOfDelay(t *testing.T) {
	for text, delayed := range map[string]bool{
		"It has been delayed for 5 days, and removed.\n550 5.4.7 Delivery time expired": false,
		"It is delayed: 451 4.4.1 timeout\nand then: 550 5.1.1 who?":                    false,
		"It has been delayed: 550 who?":                                                 false,
		"Die Zustellung verzögert sich (451 4.4.1 timeout).":                            true,
		"La remise est retardée : 421 occupé":                                           true,
		"Die Nachricht ist abgelaufen (4.4.7).":                                         false,
		"It could not be delivered: 451 4.4.1 timeout":                                  false,
		"It is delayed by 10.5.1.2.":                                                    true,
	} {
		if m, _ := email.Read([]byte(daemon + "\n" + text + "\n")); m.Bounce.Delayed != delayed {
			t.Errorf("%q: got %+v", text, m.Bounce)
		}
	}
}

func TestABounceNamesItsRecipientAndNothingElse(t *testing.T) {
	const failed = "\nDelivery has failed to these recipients:\nallied@example.org\n"
	for _, data := range []string{
		"Return-Path: <>\nFrom: allied@example.org\nTo: judge@example.org\n" + failed,
		daemon + failed + "Write to MAILER-DAEMON@mx.example.net.\n",
		daemon + failed + "In-Reply-To: <6@example.org>\nReferences: <5@example.org>\n <6@example.org>\n",
		daemon + failed + "It was <dday.allied-1.3.1780315200.abcdef@example.org>.\n",
	} {
		if m, _ := email.Read([]byte(data)); !slices.Equal(m.Bounce.Recipients, []string{"allied@example.org"}) {
			t.Errorf("%q: got %q", data, m.Bounce.Recipients)
		}
	}
}
