// Package discordtest starts the stand-in for a test, and fails the test on a breach.
package discordtest

import (
	"bytes"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"hanoi/bot/fakediscord"
)

// Start starts a stand-in that ends with the test. If DISCORD_OPENAPI names Discord's spec,
// a test's payloads must also match that. A benchmark's need not, as checking would swamp what it measures.
func Start(tb testing.TB, options fakediscord.Options) *fakediscord.Server {
	tb.Helper()
	if _, isTest := tb.(*testing.T); isTest && os.Getenv("DISCORD_OPENAPI") != "" {
		if _, err := loadSchemas(); err != nil {
			tb.Fatal("DISCORD_OPENAPI: ", err)
		}
		options.Inspect = matchSpec
	}
	server, err := fakediscord.Start(options)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		server.Close()
		for _, breach := range server.Breaches() {
			tb.Error("breach: ", breach)
		}
	})
	return server
}

func matchSpec(route fakediscord.Route, payload []byte) error {
	schemas, err := loadSchemas()
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(quotedPermissions.ReplaceAll(payload, []byte("$1$2"))))
	if err != nil {
		return err
	}
	return schemas[route].Validate(value)
}

// The docs make these permissions a string, and the spec an integer.
var quotedPermissions = regexp.MustCompile(`("default_member_permissions":\s*)"(\d+)"`)

var loadSchemas = sync.OnceValues(func() (map[fakediscord.Route]*jsonschema.Schema, error) {
	const name = "urn:discord"
	text, err := os.ReadFile(os.Getenv("DISCORD_OPENAPI"))
	if err != nil {
		return nil, err
	}
	spec, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource(name, spec); err != nil {
		return nil, err
	}
	schemas := map[fakediscord.Route]*jsonschema.Schema{}
	for _, route := range []fakediscord.Route{
		fakediscord.Callback, fakediscord.EditOriginal, fakediscord.FollowUp, fakediscord.PutCommands, fakediscord.PostEmoji,
		fakediscord.PostMessage, fakediscord.EditMessage, fakediscord.EditFollowUp, fakediscord.EditChannel,
	} {
		method, path, _ := strings.Cut(string(route), " ")
		pointer := fmt.Sprintf("%s#/paths/%s/%s/requestBody/content/application~1json/schema",
			name, url.PathEscape(strings.ReplaceAll(path, "/", "~1")), strings.ToLower(method))
		if schemas[route], err = compiler.Compile(pointer); err != nil {
			return nil, err
		}
	}
	return schemas, nil
})

// Eventually waits for a condition, for the 30 s in which the bot must recover from any fault.
func Eventually(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatal("gave up waiting: ", what)
		}
	}
}
