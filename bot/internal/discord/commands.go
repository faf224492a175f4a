package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

const slashCommand, entryPoint = 1, 4

// CommandPlan is what registering would change.
type CommandPlan struct {
	// Outdated names the bot's commands that Discord lacks or holds in another form, and Foreign those that would be deleted.
	Outdated, Foreign []string

	registration []json.RawMessage
}

// PlanCommands compares the bot's commands with those that Discord holds for the app.
func (c *Client) PlanCommands(ctx context.Context, app Application, commands []Command) (plan CommandPlan, err error) {
	listed, err := call[[]json.RawMessage](ctx, c, http.MethodGet, app.path("commands?with_localizations=true"), nil)
	if err != nil {
		return plan, err
	}
	held := map[string]json.RawMessage{}
	for _, raw := range listed {
		// Another bot's command may have any shape, but it has a type and a name.
		var head struct {
			Type int
			Name string
		}
		_ = json.Unmarshal(raw, &head)
		switch {
		case head.Type == entryPoint:
			// Discord refuses a registration that leaves out the app's Entry Point command.
			plan.registration = append(plan.registration, raw)
		case head.Type > slashCommand:
			plan.Foreign = append(plan.Foreign, strconv.Quote(head.Name))
		case slices.ContainsFunc(commands, func(ours Command) bool { return ours.Name == head.Name }):
			held[head.Name] = raw
		default:
			plan.Foreign = append(plan.Foreign, "/"+head.Name)
		}
	}
	for _, command := range commands {
		wanted, err := app.place(command).canonical()
		if err != nil {
			return plan, err
		}
		plan.registration = append(plan.registration, wanted)
		if !holds(held[command.Name], wanted) {
			plan.Outdated = append(plan.Outdated, "/"+command.Name)
		}
	}
	return plan, nil
}

// place offers a command in servers and DMs, and to user installs if the app allows them, unless it says otherwise.
func (a Application) place(c Command) Command {
	const serverInstall, userInstall, inServer, inBotDM, inOtherDM = 0, 1, 0, 1, 2
	installs, contexts := []int{serverInstall}, []int{inServer, inBotDM}
	if a.Installs.User != nil {
		installs, contexts = append(installs, userInstall), append(contexts, inOtherDM)
	}
	if c.IntegrationTypes == nil {
		c.IntegrationTypes = installs
	}
	if c.Contexts == nil {
		c.Contexts = contexts
	}
	return c
}

func (c Command) canonical() ([]byte, error) {
	if c.Type == slashCommand {
		c.Type = 0 // the default
	}
	c.IntegrationTypes, c.Contexts = slices.Sorted(slices.Values(c.IntegrationTypes)), slices.Sorted(slices.Values(c.Contexts))
	return json.Marshal(c.asHeld())
}

// asHeld leaves out, at every level, the translations that equal the default. Discord ignores them.
func (c Command) asHeld() Command {
	c.Descriptions = differing(c.Descriptions, c.Description)
	c.Options, c.Choices = slices.Clone(c.Options), slices.Clone(c.Choices)
	for i, option := range c.Options {
		c.Options[i] = option.asHeld()
	}
	for i, choice := range c.Choices {
		c.Choices[i].Names = differing(choice.Names, choice.Name)
	}
	return c
}

func differing(translations map[string]string, original string) map[string]string {
	translations = maps.Clone(translations)
	maps.DeleteFunc(translations, func(_, text string) bool { return text == original })
	return translations
}

// holds reports whether Discord's copy of a command is the wanted one. Decoding it into a Command drops Discord's ids
// and defaults, and keeps every field that the bot can set.
func holds(held, wanted []byte) bool {
	var c Command
	if json.Unmarshal(held, &c) != nil {
		return false
	}
	got, err := c.canonical()
	return err == nil && bytes.Equal(got, wanted)
}

// Registrar makes Discord hold the bot's commands.
type Registrar struct {
	client   *Client
	commands []Command
	problem  atomic.Pointer[string]
	warnedOf string
}

// NewRegistrar makes a registrar that has not tried yet.
func NewRegistrar(client *Client, commands []Command) *Registrar {
	r := &Registrar{client: client, commands: commands}
	r.problem.Store(new("Discord has not answered yet"))
	return r
}

// Problem says why the commands are not registered, or is empty.
func (r *Registrar) Problem() string { return *r.problem.Load() }

// Try registers the commands, unless Discord holds just these already.
func (r *Registrar) Try(ctx context.Context, app Application) error {
	err, problem := r.register(ctx, app), ""
	if remedy := lastingRefusal(err); remedy != "" {
		problem = fmt.Sprintf("%v; %s", err, remedy)
		r.client.log.Error("Discord refused the commands; "+remedy, "error", err)
	} else if err != nil {
		problem = err.Error() + "; it keeps trying"
	}
	r.problem.Store(&problem)
	return err
}

func (r *Registrar) register(ctx context.Context, app Application) error {
	plan, err := r.client.PlanCommands(ctx, app, r.commands)
	if err != nil || len(plan.Outdated)+len(plan.Foreign) == 0 {
		return err
	}
	if foreign := strings.Join(plan.Foreign, " "); foreign != "" && foreign != r.warnedOf {
		r.warnedOf = foreign
		r.client.log.Warn("deleting the app's commands that are not this bot's; if another bot needs them, give hanoi an app of its own",
			"commands", foreign)
	}
	body, err := json.Marshal(plan.registration)
	if err == nil {
		_, err = call[[]json.RawMessage](ctx, r.client, http.MethodPut, app.path("commands"), body)
	}
	return err
}

// Persist goes on from a Try that failed with err, for as long as another could succeed.
func (r *Registrar) Persist(ctx context.Context, app Application, err error) {
	for failures := 0; err != nil && ctx.Err() == nil && lastingRefusal(err) == ""; failures++ {
		// The waits are long because Discord bans a host that it has to refuse too often.
		wait := backoff(5*time.Second, failures, 5*time.Minute)
		if IsTransient(err) {
			wait = max(retryAfter(err), backoff(time.Second, failures, 15*time.Second))
		}
		r.client.log.Warn("could not register the commands; trying again", "error", err, "in", wait.Round(time.Millisecond))
		if !sleep(ctx, wait) {
			return
		}
		if err = r.Try(ctx, app); err == nil {
			r.client.log.Info("the commands are registered")
		}
	}
}

// lastingRefusal gives the remedy for a refusal that the same request would get again.
func lastingRefusal(err error) string {
	const invalidForm, dropsEntryPoint = 50035, 50240
	failure, refused := errors.AsType[*restError](err)
	switch {
	case refused && failure.code == invalidForm:
		return "check the app's Installation Contexts in the Developer Portal and restart, or else upgrade hanoi"
	case refused && failure.code == dropsEntryPoint:
		return "restart hanoi so that it keeps the Entry Point command, or give it an app without Activities"
	case errors.Is(err, ErrBadToken):
		return "restart hanoi with a new token"
	}
	return ""
}
