package salvage

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dday/orders/plain"
)

type pieceKind uint8

const (
	nothing pieceKind = iota // past the end of the line
	word
	comma // also a semicolon, a colon, a bracket or the like
	stop
	dash
	arrow
)

// piece is a word or a mark of a line, before anything is known of its meaning.
type piece struct {
	kind  pieceKind
	typed string
	key   string // a word by plain.Fold
}

func wordPiece(typed string) piece { return piece{word, typed, plain.Fold(typed)} }

func (p piece) isNumber() bool { return p.kind == word && strings.Trim(p.typed, "-.0123456789") == "" }

// is reports whether p is one of the words, which must be folded.
func (p piece) is(words ...string) bool { return slices.Contains(words, p.key) }

// isMark reports whether p is one of the signs of punctuation.
func (p piece) isMark(signs string) bool {
	return p.kind != word && p.typed != "" && strings.Contains(signs, p.typed)
}

// arrows ends with Word's two in Wingdings.
const arrows = "→⇒⇨⟶⟹➔➜➝➞➡⮕↦»\uf0e0\uf0e8"

// scan gives the words and punctuation of a line. Quotes, emphasis and
// pictures part words and leave no piece.
func scan(line string) []piece {
	pieces := make([]piece, 0, min(2+len(line)/3, 32))
	for at := 0; at < len(line); {
		p, size := pieceAt(line, at)
		if at += size; p.kind != nothing {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

func pieceAt(line string, at int) (piece, int) {
	r, size := utf8.DecodeRuneInString(line[at:])
	sign, rest := line[at:at+size], line[at+size:]
	switch {
	case isAlphanumeric(r), r == '?', r == '<', startsNumber(line, at):
		size += wordLength(rest, r)
		return wordPiece(line[at : at+size]), size
	case r == '!' && rest != "" && (rest[0] == '(' || rest[0] > '@') && (at == 0 || line[at-1] == ' '):
		return wordPiece(sign), size // a programmer's "not" must not vanish
	case r == '-' || r == '=' || r == '>':
		return scanStroke(line[at:])
	case strings.ContainsRune(arrows, r):
		return piece{kind: arrow, typed: sign}, size
	case r == '.':
		return piece{kind: stop, typed: sign}, size
	case strings.ContainsRune(",;:&+/|()[]{}", r):
		return piece{kind: comma, typed: sign}, size
	}
	return piece{}, size
}

// scanStroke reads a dash, an "=" or an arrow made of them.
func scanStroke(text string) (piece, int) {
	rest := strings.TrimLeft(text, "-=")
	p := piece{kind: dash, typed: "-"}
	if strings.HasPrefix(rest, ">") {
		p, rest = piece{kind: arrow, typed: "->"}, strings.TrimLeft(rest, ">")
	} else if text[0] == '=' {
		p = piece{kind: comma, typed: "="}
	}
	return p, len(text) - len(rest)
}

// startsNumber reports whether a minus sign or a decimal point opens a number here.
func startsNumber(line string, at int) bool {
	if line[at] != '-' && line[at] != '.' || at == 0 || at+1 == len(line) || !isDigit(line[at+1]) {
		return false
	}
	number := line[at+1 : min(len(line), at+17)]
	return strings.ContainsAny(line[at-1:at], " ,(") && !hasID(number[:strings.IndexAny(number+" ", " ,)")])
}

// wordLength measures the rest of a word. It keeps the point in 12.5 and the apostrophe in l'Évêque.
func wordLength(text string, last rune) int {
	for i, r := range text {
		next := byte(0)
		if i+1 < len(text) {
			next = text[i+1]
		}
		isPoint := r == '.' && unicode.IsDigit(last) && isDigit(next)
		isApostrophe := r == '\'' && unicode.IsLetter(last) && next > '@'
		if !isPoint && !isApostrophe && !isAlphanumeric(r) && !unicode.IsMark(r) {
			return i
		}
		last = r
	}
	return len(text)
}

// spell gives pieces as text again, to show to their writer.
func spell(pieces []piece) string {
	var text strings.Builder
	for i, p := range pieces {
		if i > 0 && p.kind != comma && p.kind != stop && p.kind != dash && pieces[i-1].kind != dash {
			text.WriteByte(' ')
		}
		text.WriteString(p.typed)
	}
	return text.String()
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
func isDigit(b byte) bool        { return '0' <= b && b <= '9' }

var orderInDigits = regexp.MustCompile(`^\W*(\p{Lu}{2,} [\pL ,>-]*\d{4}|\pL[\pL ,>-]* 0\d{3})\W*$`)

// IsOrderInDigits knows the shape of "GUARDS move 1203" and "bomb 0712", which have no word like an id.
func IsOrderInDigits(line string) bool {
	const longest = 80
	return len(line) <= longest && orderInDigits.MatchString(line)
}

// hasID reports whether a word of text mixes letters and digits, as ids and hexes do.
func hasID(text string) bool {
	for word := range strings.FieldsSeq(text) {
		if strings.ContainsFunc(word, unicode.IsDigit) && strings.ContainsFunc(word, unicode.IsLetter) {
			return true
		}
	}
	return false
}
