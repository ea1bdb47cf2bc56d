#!/bin/sh
# Builds dist/gambeson-VERSION-linux-ARCH.tar.gz, and checks that its binary plays outside the checkout.
# Usage: scripts/release.sh [VERSION]
set -eu
cd "$(dirname "$0")/.."
version=${1:-$(git describe --tags --always --dirty)}
name=gambeson-$version-$(go env GOOS)-$(go env GOARCH)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir -p dist "$work/$name" "$work/elsewhere"
sh scripts/build-static.sh "$work/$name/bot" "$version"
cp -R README.md LICENSE .env.example docs examples "$work/$name"
rm "$work/$name"/examples/*.go
tar -czf "dist/$name.tar.gz" -C "$work" "$name"

tar -xzf "dist/$name.tar.gz" -C "$work/elsewhere"
(
    cd "$work/elsewhere"
    echo '/armour compare against:Troll' | env -i "$name/bot" console --json --files . | grep -q '"ok":true'
)
echo "dist/$name.tar.gz"
