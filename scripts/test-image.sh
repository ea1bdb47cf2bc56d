#!/bin/sh
# Builds the real Dockerfile with buildah, with no Docker engine and no image registry, and runs the
# main job's test on the result: as the image's own user, twice on one volume, against the stand-in.
# It needs root, and Debian's buildah, debootstrap and procps.
set -eu
cd "$(dirname "$0")/.."
export BUILDAH_ISOLATION=chroot STORAGE_DRIVER=vfs
builder=localhost/gambeson-builder:$(go env GOVERSION)
image=localhost/gambeson
work=$(mktemp -d)
trap 'buildah rm gambeson-test >/dev/null 2>&1 || true; rm -rf "$work"' EXIT

if ! buildah inspect --type image "$builder" >/dev/null 2>&1; then
    container=$(buildah from scratch)
    root=$(buildah mount "$container")
    debootstrap --variant=minbase --include=gcc,libc6-dev,ca-certificates bookworm "$root" >"$work/debootstrap.log"
    cp -RL "$(go env GOROOT)" "$root/usr/local/go"
    buildah config --env PATH=/usr/local/go/bin:/usr/bin:/bin --env HOME=/root --env GOPROXY=file:///modules "$container"
    buildah commit --quiet --rm "$container" "$builder"
fi

go mod download
buildah build --pull-never --format docker --build-arg "BUILDER_IMAGE=$builder" \
    --volume "$(go env GOMODCACHE)/cache/download:/modules:ro" --tag "$image" .

buildah from --pull-never --name gambeson-test "$image" >/dev/null
root=$(buildah mount gambeson-test)
bytes=$(du -sb "$root" | cut -f1)
user=$(buildah inspect --format '{{.Docker.Config.User}}' gambeson-test)
echo "The image holds $bytes bytes, and runs as $user."
[ "$bytes" -lt 25000000 ]
[ "$user" = 65532:65532 ]
[ -s "$root/etc/ssl/certs/ca-certificates.crt" ]

# Each run is a new process on the volume that the image declares, which buildah keeps for the container.
cat >"$work/bot" <<WRAPPER
#!/bin/sh
export BUILDAH_ISOLATION=chroot STORAGE_DRIVER=vfs
buildah run --env "DISCORD_TOKEN=\$DISCORD_TOKEN" --env "DISCORD_API_URL=\$DISCORD_API_URL" \\
    --env "HTTP_ADDR=\$HTTP_ADDR" gambeson-test -- bot "\$@" &
runner=\$!
# buildah answers SIGTERM with SIGKILL, so pass it to the bot itself, as Docker does.
trap 'pid=\$runner; while child=\$(pgrep -P \$pid); do pid=\$child; done; kill \$pid; wait \$runner; exit \$?' TERM
wait \$runner
WRAPPER
chmod +x "$work/bot"
GAMBESON_PROGRAM=$work/bot go test ./cmd/bot -count=1 -run '^(TestMainJob|TestHealthCommand)$' -v
id=$(buildah inspect --format '{{.ContainerID}}' gambeson-test)
find "$(buildah info --format '{{.store.GraphRoot}}')" -path "*/$id/*" -name gambeson.db -uid 65532 | grep -q .
echo "The image works."
