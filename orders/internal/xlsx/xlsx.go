// Package xlsx gives the cells of an Excel workbook (ECMA-376) as lines of
// text. It unpacks no more than a sheet of orders can need, whatever the
// archive claims, and never builds the grid that a far cell implies.
package xlsx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
)

const (
	maxPacked   = 4 << 20 // bytes of the file
	maxUnpacked = 4 << 20 // bytes of all the parts that are read
	maxText     = 1 << 20
	maxRows     = 100_000
	maxColumns  = 200
	maxHidden   = 20 // worksheets that are told of
)

var errTooLarge = fmt.Errorf("the workbook is larger than the limit of %d MB unpacked, %d MB of text, "+
	"%d rows or %d columns", maxUnpacked>>20, maxText>>20, maxRows, maxColumns)

// Is reports whether data is a workbook.
func Is(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) && bytes.Contains(data, []byte("xl/workbook.xml"))
}

// Tab is one worksheet. Its text has a line for each row, with a tab after each cell.
type Tab struct {
	Name, Text string
	Hidden     bool // so it was not read
}

// Read gives the worksheets that are not empty.
func Read(data []byte) ([]Tab, error) {
	if len(data) > maxPacked {
		return nil, errTooLarge
	}
	tabs, err := read(data)
	if err != nil && !errors.Is(err, errTooLarge) {
		return nil, fmt.Errorf("the workbook is damaged (%w); save it again, or as .csv", err)
	}
	return tabs, err
}

type workbook struct {
	archive      *zip.Reader
	room, unsaid int // bytes that may yet be unpacked, and written
	shared       []phrase
	styles       styles
}

func read(data []byte) ([]Tab, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	w := workbook{archive: archive, room: maxUnpacked, unsaid: maxText}
	var book struct {
		Sheets []struct {
			Name  string `xml:"name,attr"`
			State string `xml:"state,attr"`
			ID    string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	if err := w.decode("xl/workbook.xml", &book); err != nil {
		return nil, err
	}
	parts, err := w.readLinks()
	if err != nil {
		return nil, err
	}
	var tabs, hidden []Tab
	for _, sheet := range book.Sheets {
		if sheet.State == "hidden" {
			hidden = append(hidden, Tab{Name: sheet.Name, Hidden: true})
		}
		if sheet.State == "hidden" || sheet.State == "veryHidden" { // only a program makes or shows the latter
			continue
		}
		text, err := w.readSheet(parts[sheet.ID])
		if err != nil {
			return nil, err
		}
		if strings.TrimSpace(text) != "" {
			tabs = append(tabs, Tab{Name: sheet.Name, Text: text})
		}
	}
	return append(tabs, hidden[:min(len(hidden), maxHidden)]...), nil
}

func (w *workbook) decode(part string, into any) error {
	file, err := w.archive.Open(part)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	data, err := io.ReadAll(io.LimitReader(file, int64(w.room)+1))
	if err != nil {
		return err
	}
	const leastCost = 16 << 10 // so that a book can't name one small part without end
	if w.room -= max(len(data), leastCost); w.room < 0 {
		return errTooLarge
	}
	return xml.Unmarshal(data, into)
}

// readLinks gives the path of each of the book's parts by its id, and reads the shared strings and styles.
func (w *workbook) readLinks() (map[string]string, error) {
	var links struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Type   string `xml:"Type,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	if err := w.decode("xl/_rels/workbook.xml.rels", &links); err != nil {
		return nil, err
	}
	parts := map[string]string{}
	var table struct {
		Items []richText `xml:"si"`
	}
	wanted := map[string]any{"sharedStrings": &table, "styles": &w.styles}
	for _, link := range links.All {
		part, absolute := strings.CutPrefix(link.Target, "/")
		if !absolute {
			part = path.Join("xl", part)
		}
		into := wanted[path.Base(link.Type)]
		if parts[link.ID] = part; into == nil {
			continue
		}
		if err := w.decode(part, into); err != nil {
			return nil, err
		}
	}
	for _, item := range table.Items {
		w.shared = append(w.shared, item.phrase())
	}
	return parts, nil
}
