package rivescriptgo

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"strings"

	"github.com/aichaos/rivescript-go"
	"github.com/aichaos/rivescript-go/sessions"

	"github.com/proofboard/proofboard/engine/protocol"
)

// capabilities are the optional steps that the library has a call for.
var capabilities = []string{
	"stream", "set_bot", "get_bot", "set_global", "get_global", "set_sub", "set_person", "last_match", "subroutine",
	"export", "import", "freeze", "thaw", "clear", "clear_all", "restart",
}

var thawActions = map[string]sessions.ThawAction{
	"thaw": sessions.Thaw, "keep": sessions.Keep, "discard": sessions.Discard,
}

// tagError matches what the library puts in place of a tag that failed.
var tagError = regexp.MustCompile(`^\[ERR: (Object Not Found|Can't Divide By Zero|Math can't [^\]]*)\]$`)

// host is the state of one request.
type host struct {
	bot      *rivescript.RiveScript
	exported map[string]map[string]string
}

func blankBot(utf8 bool) *rivescript.RiveScript {
	bot := rivescript.New(nil)
	bot.UTF8 = utf8
	return bot
}

// run returns what the step reported, if anything.
func (h *host) run(step protocol.Step) *protocol.Event {
	bot := h.bot
	value := rivescript.UNDEFINED // A null leaves this in place, and the library deletes a definition for it.
	if step.Value != nil {
		if err := json.Unmarshal(step.Value, &value); err != nil {
			return errorEvent(err)
		}
	}
	switch step.Do {
	case "stream":
		return errorEvent(bot.Stream(*step.Text))
	case "source":
		err := bot.Stream(*step.Text)
		h.sort()
		return errorEvent(err)
	case "input":
		return replyEvent(bot.Reply(*step.User, *step.Text))
	case "set":
		bot.SetUservar(*step.User, *step.Name, value)
	case "get":
		return valueEvent(bot.GetUservar(*step.User, *step.Name))
	case "set_bot":
		bot.SetVariable(*step.Name, value)
	case "get_bot":
		return valueEvent(bot.GetVariable(*step.Name))
	case "set_global":
		bot.SetGlobal(*step.Name, value)
	case "get_global":
		return valueEvent(bot.GetGlobal(*step.Name))
	case "set_sub":
		bot.SetSubstitution(*step.Name, value)
		h.sort()
	case "set_person":
		bot.SetPerson(*step.Name, value)
		h.sort()
	case "last_match":
		trigger, err := bot.LastMatch(*step.User)
		return valueEvent(cmp.Or(trigger, rivescript.UNDEFINED), err)
	case "subroutine":
		bot.SetSubroutine(*step.Name, subroutine(*step.Text, value))
	case "export":
		h.exported[*step.Name] = nil
		if data, err := bot.GetUservars(*step.User); err == nil {
			h.exported[*step.Name] = maps.Clone(data.Variables)
		}
	case "import":
		bot.SetUservars(*step.User, maps.Clone(h.exported[*step.Name]))
	case "freeze":
		return errorEvent(bot.FreezeUservars(*step.User))
	case "thaw":
		return errorEvent(bot.ThawUservars(*step.User, thawActions[*step.Text]))
	case "clear":
		bot.ClearUservars(*step.User)
	case "clear_all":
		bot.ClearAllUservars()
	case "restart":
		h.bot = blankBot(bot.UTF8)
	default:
		return &protocol.Event{Event: "error", Message: "unknown step " + step.Do}
	}
	return nil
}

func (h *host) sort() {
	_ = h.bot.SortReplies() // It fails only for a bot with no topics yet, and then so does Reply.
}

func subroutine(returns, stores string) rivescript.Subroutine {
	return func(caller *rivescript.RiveScript, args []string) string {
		user, err := caller.CurrentUser()
		if err != nil {
			return err.Error()
		}
		joined := strings.Join(args, "|")
		if stores != "" {
			caller.SetUservar(user, stores, joined)
		}
		return strings.NewReplacer("$user", user, "$args", joined).Replace(returns)
	}
}

func errorEvent(err error) *protocol.Event {
	if err == nil {
		return nil
	}
	return &protocol.Event{Event: "error", Message: err.Error()}
}

// valueEvent takes an error to mean that there is no such variable.
func valueEvent(value string, err error) *protocol.Event {
	if err != nil {
		value = rivescript.UNDEFINED
	}
	encoded, _ := json.Marshal(value) // A string always encodes.
	return &protocol.Event{Event: "value", Value: encoded}
}

// replyEvent compares texts, because an error under an inline redirect comes back as the reply.
func replyEvent(reply string, err error) *protocol.Event {
	if err != nil {
		reply = err.Error()
	}
	switch {
	case reply == rivescript.ErrNoTriggerMatched.Error():
		reply = "ERR: No Reply Matched"
	case err != nil, tagError.MatchString(reply),
		reply == rivescript.ErrDeepRecursion.Error(), reply == rivescript.ErrNoReplyFound.Error():
		return &protocol.Event{Event: "error", Message: reply}
	}
	return &protocol.Event{Event: "reply", Text: protocol.Text(reply)}
}
