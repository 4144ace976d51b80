// Package yamlfile reads YAML, and so JSON, that people write. It forgives
// what an editor does to a file, is strict about what the file says, and
// gives every mistake its line.
//
// A reader walks the [Node] values from [File.Root] without checking errors,
// and asks [File.Err] at the end for all the mistakes at once.
package yamlfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"dday/orders/plain"
)

// MaxSize is the size in bytes of the largest file that [Parse] reads.
const MaxSize = 32 << 20

const (
	maxDepth    = 64
	maxMistakes = 20
)

// File is a parsed file and the mistakes found in it so far.
type File struct {
	Name string
	// Beside opens a file that is named in this one. The caller of [Parse]
	// sets it, and may leave it nil.
	Beside func(path string) (*File, error)
	// ReadBeside is the same for a file that is not YAML. The name that it gives is for messages.
	ReadBeside func(path string) (name string, data []byte, err error)

	root     value
	title    []titleLine
	mistakes []*Mistake
	unlisted int
}

// Mistake is something wrong with a file. Line is 0 if it has no one place.
type Mistake struct {
	File    string
	Line    int
	Message string
}

// Error gives the mistake as "state.yaml:12: message".
func (m *Mistake) Error() string {
	if m.Line == 0 {
		return plain.Safe(m.File + ": " + m.Message)
	}
	return plain.Safe(fmt.Sprintf("%s:%d: %s", m.File, m.Line, m.Message))
}

// Parse reads a file in any encoding that [plain.Decode] knows. It accepts
// tabs, a word processor's quotes and dashes, and a title on top. It refuses
// a second document, a key given twice and aliases that multiply, with an
// error that is a [*Mistake]. The name is for messages.
func Parse(name string, data []byte) (*File, error) { return Limits{}.Parse(name, data) }

// Parse is like the package's [Parse], but refuses a large file that passes one
// of the limits without parsing it. A smaller file is left to its reader to count.
func (l Limits) Parse(name string, data []byte) (*File, error) {
	f := &File{Name: name}
	if mistake := f.parse(data, l); mistake != nil {
		mistake.File = name
		return nil, mistake
	}
	return f, nil
}

func (f *File) parse(data []byte, limits Limits) *Mistake {
	if len(data) > MaxSize {
		return &Mistake{Message: fmt.Sprintf("the file is larger than the limit of %d MB", MaxSize>>20)}
	}
	text, err := plain.Decode(data)
	if err != nil {
		return &Mistake{Message: err.Error()}
	}
	if mistake := checkValues(text); mistake != nil {
		return mistake
	}
	text, f.title = cutTitle(cutFence(text))
	var first *Mistake
	for reading := range readings(text) {
		root, mistake, isFinal := limits.parse(reading, first)
		if mistake == nil {
			if f.root = root; root.kind == null {
				return &Mistake{Message: "the file is empty"}
			}
			return nil
		}
		if isFinal {
			return mistake // in any reading
		}
		first = cmp.Or(first, mistake)
	}
	return first
}

// Root gives the file's top value.
func (f *File) Root() Node { return Node{file: f, value: &f.root, line: int(f.root.line)} }

// Err gives the mistakes recorded so far in the order of their lines, a line
// each, at most 20 and then a count. It is nil if there are none.
func (f *File) Err() error {
	sorted := slices.Clone(f.mistakes)
	slices.SortStableFunc(sorted, func(a, b *Mistake) int { return a.Line - b.Line })
	var all []error
	for _, mistake := range sorted {
		all = append(all, mistake)
	}
	if f.unlisted > 0 {
		all = append(all, &Mistake{File: f.Name, Message: fmt.Sprintf("and %d more", f.unlisted)})
	}
	return errors.Join(all...)
}

func (f *File) record(line int, format string, args ...any) {
	if len(f.mistakes) == maxMistakes {
		f.unlisted++
		return
	}
	mistake := Mistake{File: f.Name, Line: line, Message: fmt.Sprintf(format, args...)}
	if !slices.ContainsFunc(f.mistakes, func(m *Mistake) bool { return *m == mistake }) {
		f.mistakes = append(f.mistakes, &mistake)
	}
}
