package salvage

import "slices"

// PutOff is how a line of prose seems to put off the orders below it.
type PutOff uint8

// The ways to put off.
const (
	NotPutOff  PutOff = iota
	UntilNext         // "then", "next phase"
	UntilNamed        // "phase 3", "second movement"
	InPart            // it names this phase too
)

func (r *Reading) onlyWords() []piece {
	return slices.DeleteFunc(slices.Clone(r.line.pieces), func(p piece) bool { return p.kind != word })
}

// IsTitle reports whether a line is put as a title, and not as a sentence.
func (r *Reading) IsTitle() bool {
	others := readTiming(r.line.pieces).others
	isBare := len(r.onlyWords()) == 1 || others == 0 && !r.line.has("until", "till")
	return isBare || others == 1 && (r.line.endsInColon() || r.line.piece(0).is("phases"))
}

// PutsOff tells what a line of prose seems to say of the orders below it, in a phase.
func (r *Reading) PutsOff(phase int) PutOff {
	line, found := r.onlyWords(), NotPutOff
	switch {
	case len(line) == 1 && line[0].is("then", "next", "later", "afterwards"):
		return UntilNext
	case len(line) == 1 && line[0].is("p2", "p3", "p4"):
		return UntilNamed
	}
	namesThis := r.line.has("this") && r.line.has("and")
	for i := 1; i < len(line); i++ {
		var t timing
		if !t.take(line[i-1].key, line[i].key) || t.terse {
			continue
		}
		namesThis = namesThis || t.phase == phase
		if t.phase > phase || t.followsOn(phase) && line[i].is("movement") {
			found = UntilNamed
		} else if t.followsOn(phase) {
			found = max(found, UntilNext)
		}
	}
	if namesThis && found != NotPutOff {
		return InPart
	}
	return found
}
