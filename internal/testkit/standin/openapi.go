package standin

import (
	"bytes"
	"fmt"
	"os"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// schemas compiles the parts of Discord's OpenAPI description that the bot's requests must match.
// It is empty unless DISCORD_OPENAPI names that file.
var schemas = sync.OnceValues(func() (map[string]*jsonschema.Schema, error) {
	path, compiled := os.Getenv("DISCORD_OPENAPI"), map[string]*jsonschema.Schema{}
	if path == "" {
		return compiled, nil
	}
	compiler := jsonschema.NewCompiler()
	for _, name := range []string{
		"ApplicationCommandUpdateRequest", "CreateMessageInteractionCallbackRequest",
		"ApplicationCommandAutocompleteCallbackRequest",
		"ModalInteractionCallbackRequest", "IncomingWebhookUpdateRequestPartial", "IncomingWebhookRequestPartial",
		"UpdateMessageInteractionCallbackRequest", "MessageCreateRequest", "MessageEditRequestPartial",
	} {
		var err error
		compiled[name], err = compiler.Compile(path + "#/components/schemas/" + name)
		if err != nil {
			return nil, err
		}
	}
	return compiled, nil
})

func (a *audit) schema(name string, body []byte) {
	compiled, err := schemas()
	if len(compiled) > 0 {
		var value any
		value, err = jsonschema.UnmarshalJSON(bytes.NewReader(body))
		if err == nil {
			err = compiled[name].Validate(value)
		}
	}
	a.require(err == nil, "%s: %s", name, fmt.Sprint(err))
}
