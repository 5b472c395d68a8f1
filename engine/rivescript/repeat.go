package rivescript

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/protocol"
)

var (
	// sharedWrite matches a tag that may change the bot for all its users.
	sharedWrite = regexp.MustCompile(`(?i)<(bot|env)\s[^<>]*[=<]|\{!`)
	plainName   = regexp.MustCompile(`^[A-Za-z0-9]+$`)
)

// loads is how many steps at the start load the bot.
func (r notedRequest) loads() int {
	n := 0
	for n < len(r.Steps) && loadsSource(r.Steps[n]) {
		n++
	}
	return n
}

// canRepeat reports whether one load of the bot can serve many plays: the conversation is one user's, and nothing
// in it outlasts that user.
func (r notedRequest) canRepeat() bool {
	loads, talk := r.Steps[:r.loads()], r.Steps[r.loads():]
	isShared := func(s protocol.Step) bool { return sharedWrite.MatchString(*s.Text) }
	isForeign := func(s protocol.Step) bool {
		isTalk := slices.Contains([]string{"input", "set", "get"}, s.Do)
		return !isTalk || *s.User != *talk[0].User || !plainName.MatchString(*s.User)
	}
	return r.Options.Macros == "" && len(talk) > 0 &&
		!slices.ContainsFunc(loads, isShared) && !slices.ContainsFunc(talk, isForeign)
}

// repeated returns a request that loads the bot once, and holds the conversation with a new user each time.
// The bot still calls each of them by the test's name.
func (r notedRequest) repeated(times int) notedRequest {
	if times == 1 {
		return r
	}
	loads := r.loads()
	user := *r.Steps[loads].User
	out := notedRequest{Request: protocol.Request{Options: r.Options}, origins: slices.Clone(r.origins[:loads])}
	for _, s := range r.Steps[:loads] {
		s.Text = new(strings.ReplaceAll(*s.Text, "<id>", user))
		out.Steps = append(out.Steps, s)
	}
	for n := range times {
		for _, s := range r.Steps[loads:] {
			s.User = new(user + strconv.Itoa(n))
			out.Steps = append(out.Steps, s)
		}
		out.origins = append(out.origins, r.origins[loads:]...)
	}
	return out
}
