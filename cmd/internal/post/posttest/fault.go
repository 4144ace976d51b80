package posttest

import (
	"errors"
	"net"
	"time"
)

// Point is a moment in a session.
type Point uint8

// The moments at which a fault can strike.
const (
	IMAPConnect Point = iota
	IMAPLogin
	IMAPSelect
	IMAPList
	IMAPEntry  // one message's line in a listing; a refusal comes after the other lines
	IMAPSearch // the question which messages there are
	IMAPBody   // the download of one message; a dropped line cuts it in the middle
	IMAPHeader // the download of its header alone
	SMTPConnect
	SMTPLogin
	SMTPSender
	SMTPRecipient
	SMTPText     // the text has come, and is not kept
	SMTPAccepted // the text is kept, but the client hasn't been told
	points
)

// Trouble is what a server does wrong.
type Trouble uint8

// The troubles.
const (
	Drop   Trouble = iota + 1 // drop the line
	Defer                     // refuse for now: 451, or NO
	Refuse                    // refuse for good: 550, or NO
	Hang                      // say nothing more
	Omit                      // for IMAPEntry: leave it out, and say that all is well
	Dawdle                    // go on, after the fault's Delay
)

// Fault is trouble at a point. It strikes every time until Mend, unless limited.
type Fault struct {
	At    Point
	Do    Trouble
	After int    // let this many pass first
	Once  bool   // strike only once
	To    string // from SMTPRecipient on: only for this address; for one message: only for this UID
	Delay time.Duration
	Reply string // for SMTP, in place of the usual refusal: "552 5.2.2 mailbox full"
}

// Inject adds a fault.
func (s *Servers) Inject(fault Fault) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.faults = append(s.faults, &fault)
}

// Mend removes every fault.
func (s *Servers) Mend() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.faults = nil
}

// Count tells how often a point has been reached.
func (s *Servers) Count(at Point) int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.counts[at]
}

// reach counts a point, and gives the fault that strikes there: the zero one if none does.
func (s *Servers) reach(at Point, to string) Fault {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.counts[at]++
	for _, f := range s.faults {
		if f.At != at || f.To != "" && f.To != to {
			continue
		}
		if f.After--; f.After == -1 || f.After < -1 && !f.Once {
			return *f
		}
	}
	return Fault{}
}

// strike carries a fault out. The refusal is the protocol's way of saying no.
func (s *Servers) strike(fault Fault, conn net.Conn, refusal error) error {
	switch fault.Do {
	case Defer, Refuse:
		return refusal
	case Dawdle:
		time.Sleep(fault.Delay)
	case Hang:
		<-s.ended
		fallthrough
	case Drop:
		return errors.Join(net.ErrClosed, conn.Close())
	}
	return nil
}
