package judge

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"dday/cmd/internal/files"
	"dday/cmd/internal/post"
)

// A waiting message is named for its time of arrival, which a copy or a
// backup can't then change, and so that the names sort in that order.
const (
	arrivalStamp = "20060102T150405.000000000Z"
	tooLargeMark = ".too-large"
	withheldMark = ".withheld"
)

// spool stores mail until its game reads it. In a dry run it uses a
// temporary folder, and leaves the game's alone.
type spool struct {
	Judge
	count   int      // orders messages that arrived in the same instant
	failed  []string // games for which a message could not be stored
	scratch string
	ahead   time.Time // a time still to come that a message shows to have passed
}

// waiting is a stored message.
type waiting struct {
	path    string
	arrived time.Time
}

func (s *spool) put(dir, box string, in post.Incoming, now time.Time) error {
	if s.DryRun && s.scratch == "" {
		scratch, err := os.MkdirTemp("", "dday-")
		if err != nil {
			return err
		}
		s.scratch = scratch
	}
	if soon := now.Add(drift); in.Arrived.After(soon) {
		// It takes both the sender's clock and the mailbox's to put this machine's in doubt.
		if date, _ := headerOf(in.Data).Date(); date.After(soon) {
			s.ahead = slices.MinFunc([]time.Time{date, in.Arrived}, time.Time.Compare)
		}
	}
	if in.Arrived.IsZero() || in.Arrived.After(now) {
		in.Arrived = now
	}
	s.count++
	name := fmt.Sprintf("%s-%06d-%s", in.Arrived.UTC().Format(arrivalStamp), s.count, digest(string(in.Data)))
	if in.TooLarge {
		name += tooLargeMark
	}
	if in.Withheld {
		name += withheldMark
	}
	folder := within(dir, box)
	if s.DryRun {
		folder = s.standIn(folder)
	}
	return s.write(filepath.Join(folder, name+".eml"), in.Data)
}

func (s *spool) standIn(folder string) string {
	owner := filepath.Dir(filepath.Dir(folder))
	return filepath.Join(s.scratch, digest(folderName(owner), filepath.Base(folder)))
}

// list gives a folder's waiting mail in order of arrival.
func (s *spool) list(dir string) ([]waiting, error) {
	folders := []string{within(dir, waitingDir)}
	if s.scratch != "" {
		folders = append(folders, s.standIn(folders[0]))
	}
	var all []waiting
	for _, folder := range folders {
		entries, err := os.ReadDir(folder)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, files.Failure(folder, err)
		}
		for _, entry := range entries {
			stamp, _, _ := strings.Cut(entry.Name(), "-")
			if arrived, err := time.Parse(arrivalStamp, stamp); err == nil {
				all = append(all, waiting{filepath.Join(folder, entry.Name()), arrived})
			}
		}
	}
	slices.SortFunc(all, func(a, b waiting) int { return cmp.Compare(filepath.Base(a.path), filepath.Base(b.path)) })
	return all, nil
}

func (w waiting) read() (post.Incoming, error) {
	data, err := files.Read(w.path, post.MaxSize)
	marked := func(mark string) bool { return strings.Contains(filepath.Base(w.path), mark) }
	in := post.Incoming{Data: data, Arrived: w.arrived, TooLarge: marked(tooLargeMark), Withheld: marked(withheldMark)}
	return in, err
}

func (s *spool) close() {
	if s.scratch != "" {
		_ = os.RemoveAll(s.scratch) // the system clears its temporary folder in the end
	}
}

// write is a step outside any commit: one file, whole and synced.
func (j Judge) write(path string, data []byte) error {
	return j.step("write", path, func() error { return files.Replace(path, data) })
}

// move is another. If a power cut undoes it, a mail goes twice.
func (j Judge) move(from, to string) error {
	return j.step("move", to, func() error {
		if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
			return files.Failure(to, err)
		}
		return files.Move(from, to)
	})
}

func (j Judge) step(verb, path string, do func() error) error {
	if j.Store.Fault != nil {
		if err := j.Store.Fault(verb + " " + path); err != nil {
			return files.Failure(path, err)
		}
	}
	return do()
}

// digest gives 96 bits of the hash of some fields, in hexadecimal.
func digest(fields ...string) string {
	hash := sha256.New()
	for _, field := range fields {
		fmt.Fprintf(hash, "%d:%s,", len(field), field)
	}
	return hex.EncodeToString(hash.Sum(nil)[:12])
}

func compact(value any) []byte {
	text, _ := json.Marshal(value) // only plain data is passed
	return append(text, '\n')
}
