package post

import (
	"slices"
	"strings"
	"unicode"

	"github.com/emersion/go-message/textproto"
)

// results is an Authentication-Results header (RFC 8601). go-msgauth's parser
// knows neither comments nor Exchange's form, which names no server.
type results struct {
	server  string
	clauses [][]string // each "method=result" and its properties, in small letters
}

// serverVouches reports whether the receiving server found a message to be from a domain.
// A sender can write such headers too, but only below the server's. So only
// the topmost counts, with any by the same server that follow it directly.
func serverVouches(header textproto.Header, server, domain string) bool {
	server = strings.ToLower(server)
	found := false
	for fields := header.Fields(); fields.Next(); {
		var r results
		isResults := strings.EqualFold(fields.Key(), "Authentication-Results")
		if isResults {
			r = parseResults(fields.Value())
		}
		switch {
		case found && (server == "" || r.server != server):
			return false
		case !isResults, server != "" && r.server != server:
		case r.vouches(domain):
			return true
		default:
			found, server = true, r.server
		}
	}
	return false
}

// otherVoucher names the first server whose header vouches for a domain, if "dkim" could name it.
func otherVoucher(header textproto.Header, domain string) string {
	for _, value := range header.Values("Authentication-Results") {
		r := parseResults(value)
		if r.vouches(domain) && strings.Contains(r.server, ".") && hostName.MatchString(r.server) {
			return r.server
		}
	}
	return ""
}

func (r results) vouches(domain string) bool {
	return slices.ContainsFunc(r.clauses, func(clause []string) bool { return vouches(clause, domain) })
}

// vouches reports whether a clause says that DKIM or DMARC passed for a domain.
func vouches(clause []string, domain string) bool {
	naming := map[string][]string{"dkim=pass": {"header.d", "header.i"}, "dmarc=pass": {"header.from"}}[clause[0]]
	return slices.ContainsFunc(clause[1:], func(property string) bool {
		name, value, _ := strings.Cut(property, "=")
		return slices.Contains(naming, name) && aligned(DomainOf(value), domain)
	})
}

func parseResults(value string) (r results) {
	for i, clause := range strings.Split(strings.ToLower(uncomment(value)), ";") {
		switch words := strings.Fields(clause); {
		case len(words) == 0:
		case i == 0 && !strings.Contains(words[0], "="):
			r.server = words[0]
		default:
			r.clauses = append(r.clauses, words)
		}
	}
	return r
}

// uncomment drops a header's comments, and makes one word of each quoted string.
// Both may echo what the sender wrote, which must not pass for a result.
func uncomment(value string) string {
	var out strings.Builder
	depth, quoted, escaped := 0, false, false
	for _, r := range value {
		switch {
		case escaped, r == '\\':
			escaped = !escaped
		case r == '"':
			quoted = !quoted
		case r == '(' && !quoted:
			depth++
		case r == ')' && !quoted:
			depth = max(depth-1, 0)
		case depth > 0:
		case quoted && (r == ';' || unicode.IsSpace(r)):
			out.WriteByte('_')
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}
