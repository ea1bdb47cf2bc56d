// Package migrations embeds the database schema. A released migration is never edited: add the next one.
package migrations

import "embed"

// Files holds the migrations, in goose's format.
//
//go:embed *.sql
var Files embed.FS
