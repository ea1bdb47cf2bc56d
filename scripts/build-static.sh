#!/bin/sh
# Builds the bot as one static Linux binary. Usage: build-static.sh OUTPUT VERSION
# The tags keep glibc's dlopen and name lookups out, since those cannot be linked statically.
set -eu
CGO_ENABLED=1 go build -trimpath -buildvcs=false -tags 'sqlite_omit_load_extension osusergo netgo' \
    -ldflags "-s -w -X main.version=$2 -linkmode external -extldflags -static" -o "$1" ./cmd/bot
