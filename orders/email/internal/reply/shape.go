package reply

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"dday/orders/email/internal/phrase"
	"dday/orders/internal/salvage"
)

// The shapes of single lines.

var (
	addressShape = regexp.MustCompile(`([<(\[] ?(?:mailto:)?)?[\w.+=-]+@[\w-]+\.[\w.-]+`)
	yearShape    = regexp.MustCompile(`\b(?:19[89]|20\d)\d\b`)
	anyYearShape = regexp.MustCompile(`\d{4}`)
	numberShape  = regexp.MustCompile(`\p{Nd}+`)
	digitShape   = regexp.MustCompile(`\p{Nd}`)
	dayShape     = regexp.MustCompile(`\b\d\d?(?:st|nd|rd|th|er)?\b`)
	figuresShape = regexp.MustCompile(`\b(?:\d\d?[./] ?\d\d?[./] ?|\d\d?-[A-Za-z]{3}-|\d\d-\d\d-)\d\d(?:\d\d)?\b`)
	clockShape   = regexp.MustCompile(`\b\d\d?:\d\d`)
	// bareDayShape is "Monday, June 5", "lundi 5 juin, Al" or "Yesterday at 10:15, Al".
	bareDayShape = regexp.MustCompile(
		`, \p{Lu}\pL+\.? \d\d?(?:$|,)|\pL,? \d\d?\.? \pL{3,}\.?,|\pL \d\d?:\d\d(?: ?[APap][Mm])?, \p{Lu}\pL`)
	dashesShape = regexp.MustCompile(`[-‐_=]{2,}`)
	idShape     = regexp.MustCompile(`^(?:[A-Za-z]{1,6}\d{1,4}[A-Za-z]?|\d{1,4}[A-Za-z]{1,6})$`)

	dashes       = phrase.Of("--|‐‐|__|==")
	dateSuffixes = phrase.Of("st|nd|rd|th|er|am|pm|h")
	headingKeys  = phrase.Of("game|side|turn|phase|password|word")
	countedWords = phrase.Of("turn|phase|odds")
	sheetWords   = phrase.Of("message|orders|order|requests|unit|units|note")
)

// longestIntro bounds a line that introduces an earlier mail.
const longestIntro = 400

func hasDigit(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return '0' <= r && r <= '9' })
}

func hasDate(text string) bool {
	if len(text) < len("1.1.99") || !strings.ContainsFunc(text, unicode.IsDigit) {
		return false
	}
	if !hasDigit(text) { // they are of another script
		return figuresShape.MatchString(digitShape.ReplaceAllString(text, "1"))
	}
	return figuresShape.MatchString(text) || yearShape.MatchString(text) && dayShape.MatchString(text)
}

// traits is what a line has of an attribution, such as "On Monday, Judge wrote:".
type traits struct {
	address, bracketed bool // "<judge@example.org>" is both
	date, clock        bool
	closed             bool // it ends in a colon
	wrote              bool
}

func traitsOf(text string) traits {
	text = strings.TrimRight(text, "* \t")
	t := traits{date: hasDate(text), clock: strings.Contains(text, ":") && clockShape.MatchString(text)}
	t.closed = strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
	if strings.Contains(text, "@") {
		found := addressShape.FindStringSubmatch(text)
		t.address, t.bracketed = found != nil, found != nil && found[1] != ""
	}
	if t.closed || t.address || t.date {
		lower := " " + strings.ToLower(text)
		t.wrote = wroteWords.In(lower) && (t.bracketed || t.date && t.clock || !ownWords.In(lower))
	}
	return t
}

// isAttribution reports whether no player is likely to have typed such a line.
func (t traits) isAttribution() bool {
	switch {
	case t.bracketed && t.date && t.clock:
		return true
	case t.wrote:
		return t.address || t.date && (t.closed || t.clock) || t.clock && t.closed
	case t.closed:
		return t.bracketed || t.date && t.address
	}
	return false
}

// hasID reports whether a line names something as units and hexes are named, and so may be an order.
func hasID(text string) bool {
	text, _, _ = strings.Cut(text, "#")
	if !hasDigit(text) {
		return false
	}
	isGap := func(r rune) bool { return !isAlphanumeric(r) && r != '@' && r != '%' }
	for word := range strings.FieldsFuncSeq(text, isGap) {
		if idShape.MatchString(word) && !dateSuffixes.Has(strings.ToLower(strings.TrimLeft(word, "0123456789"))) {
			return true
		}
	}
	return salvage.IsOrderInDigits(text)
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// firstWord gives the letters that a line starts with, in lower case.
func firstWord(text string) string {
	text = strings.TrimLeft(text, "*\" \t")
	return strings.ToLower(text[:len(text)-len(strings.TrimLeftFunc(text, unicode.IsLetter))])
}

func isComment(text string) bool  { return strings.HasPrefix(strings.TrimSpace(text), "#") }
func isHeading(text string) bool  { return headingKeys.Has(firstWord(text)) }
func isGameLine(text string) bool { return firstWord(text) == "game" }

// isSheetLine reports whether a line has a part in a sheet, whatever else is in it.
func isSheetLine(text string) bool {
	return isComment(text) || isHeading(text) || firstWord(text) == "message" && !isMessageField(text)
}

func isMessageField(text string) bool { return strings.Contains(strings.ToLower(text), "message-id") }

// isRule reports whether a line is drawn with one of some characters, at least so long.
func isRule(text, characters string, length int) bool {
	text = strings.TrimSpace(text)
	return len(text) >= length && strings.Trim(text, characters) == ""
}

// isDrawn reports whether a line starts and ends in two marks, as "-----" and "<<< Earlier >>>" do.
// A table's rules are not of these.
func isDrawn(text string) bool {
	marks := []rune(strings.ReplaceAll(strings.TrimSpace(text[:min(len(text), longestIntro)]), " ", ""))
	if len(marks) < len("---") {
		return false
	}
	isOther := func(r rune) bool { return isAlphanumeric(r) || strings.ContainsRune("|+,;\"\t`", r) }
	return !slices.ContainsFunc(marks[:2], isOther) && !slices.ContainsFunc(marks[len(marks)-2:], isOther)
}

// isClose reports whether a line is like "Best wishes," or "Thanks!".
func isClose(text string) bool {
	const mostWords = 3
	text = strings.TrimSpace(text)
	return strings.Count(text, " ") < mostWords && (strings.HasSuffix(text, ",") || strings.HasSuffix(text, "!"))
}

func namesPhase(text string) bool { return countedWords.In(strings.ToLower(text)) }

// leadingName gives a line's first word, as it is compared.
func leadingName(text string) string {
	first, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	return keyOf(first)
}

// field splits a line such as "*From:* Judge". The name is "" for any other
// line, and for those of a sheet: "game: overlord", "Airborne: 82AB drop H8".
func field(text string) (name, value string) {
	const longestName, mostWords, orderWords = 40, 3, 5
	at := strings.IndexAny(text[:min(len(text), longestName)], ":：")
	if at < 0 {
		return "", ""
	}
	name, value = strings.Trim(text[:at], "* \t"), strings.TrimLeft(text[at:], ":：* \t")
	marks := " -"
	if strings.Contains(value, "@") {
		marks += "()./" // as in "Copy (CC)"
	}
	isOdd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsMark(r) && !strings.ContainsRune(marks, r)
	}
	lower := strings.ToLower(name)
	switch {
	case name == "", name[0] == '-', strings.ContainsFunc(name, isOdd), strings.Count(name, " ") >= mostWords:
		return "", ""
	case headingKeys.Has(lower), sheetWords.Has(lower), strings.HasPrefix(value, "//"):
		return "", ""
	case strings.Contains(value, "@"), hasDate(value):
		return lower, value
	case hasID(value) && strings.Count(value, " ") < orderWords:
		return "", ""
	case fromWords.Has(lower):
	case 'a' <= name[0] && name[0] <= 'z', isUnitName(name): // the first as in YAML
		return "", ""
	}
	return lower, value
}

// isUnitName knows a unit without a number by its capitals.
func isUnitName(name string) bool {
	return len(name) > len("BCC") && strings.Trim(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == ""
}

// title is the words between dashes in "-----Original Message-----".
type title struct {
	words      string // in lower case
	start, end int    // columns, with the dashes
	dashes     int
	isTight    bool // no space parts the words from the dashes
}

func findTitle(text string) (title, bool) {
	if !dashes.In(text) {
		return title{}, false
	}
	at := dashesShape.FindAllStringIndex(text[:min(len(text), longestIntro)], 2)
	if len(at) < 2 {
		return title{}, false
	}
	between := strings.ToLower(text[at[0][1]:at[1][0]])
	t := title{words: strings.TrimSpace(between), start: at[0][0], end: at[1][1], dashes: at[0][1] - at[0][0]}
	t.isTight = t.words == between
	return t, t.words != ""
}

// namesMail reports whether a title is surely a mail program's.
func (t title) namesMail() bool {
	const mostWords = 5
	traits := traitsOf(t.words + ":")
	isShort := strings.Count(t.words, " ") < mostWords && !strings.HasPrefix(t.words, "message to")
	return isShort && (messageWords.In(t.words) || t.words == "original") ||
		forwardWords.In(t.words) || traits.wrote || traits.isAttribution()
}

// isBareTitle reports whether a line is "Original Message", with other marks than dashes or none.
func isBareTitle(text string) bool {
	const longest, mostWords = 80, 2
	if len(text) > longest || isComment(text) && !strings.HasSuffix(text, "#") {
		return false
	}
	words := strings.ToLower(strings.TrimFunc(text, func(r rune) bool { return !isAlphanumeric(r) }))
	isShort := len(words) > len("email") && strings.Count(words, " ") < mostWords
	return isShort && originalWords.In(words) && messageWords.In(words) && !hasID(words)
}

// mayHaveDate knows a date of any calendar, script or order by its numbers:
// "Monday 5 June, 21:00", or "Mon 5 Jun, Judge:". A player's count turns and phases.
func (t traits) mayHaveDate(text string) bool {
	if !t.clock && !t.closed || hasID(clockShape.ReplaceAllString(text, "")) || namesPhase(text) {
		return false
	}
	numbers := len(numberShape.FindAllString(text, 3))
	if !t.closed {
		return numbers > 2 && !anyYearShape.MatchString(text)
	}
	return numbers > 1 || numbers == 1 && strings.ContainsAny(text, ",،，")
}

// mayHaveDay knows a date with no year, in a line that is no sentence.
func mayHaveDay(text string) bool {
	return strings.Contains(text, ",") && bareDayShape.MatchString(text) && !hasID(text) && !namesPhase(text) &&
		strings.TrimRight(text, ".!?") == text
}

// runOnColumn gives where a mail program's line starts, if it was run on from
// the last line typed; otherwise 0.
func runOnColumn(text string) int {
	column := 0
	if t, found := findTitle(text); found && t.namesMail() && !strings.Contains(t.words, "dday") {
		column = t.start
	} else if len(text) <= longestIntro && hasDigit(text) {
		column = attributionColumn(text)
	}
	if !strings.ContainsFunc(text[:column], isAlphanumeric) {
		return 0
	}
	return column
}

func attributionColumn(text string) int {
	column := 0
	for _, opening := range openingWords {
		column = max(column, strings.LastIndex(text, opening))
	}
	if column == 0 || !hasDate(text[column:]) {
		column = dateAfterID(text)
	}
	if column == 0 || hasDate(text[:column]) {
		return 0
	}
	t := traitsOf(text[column:])
	mayBeWrapped := t.clock && !strings.Contains(text, "#") && firstWord(text) != "message"
	if t.isAttribution() || t.date && mayBeWrapped {
		return column
	}
	return 0
}

// dateAfterID gives the column of a year that comes right after a hex, or 0.
func dateAfterID(text string) int {
	at := yearShape.FindStringIndex(text)
	if at == nil || !strings.HasSuffix(text[:at[0]], " ") {
		return 0
	}
	if words := strings.Fields(text[:at[0]]); len(words) > 1 && hasID(words[len(words)-1]) {
		return at[0]
	}
	return 0
}
