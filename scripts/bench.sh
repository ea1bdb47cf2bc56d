#!/bin/sh
# Runs the benchmarks behind docs/performance.md, with npm's rpg-dice-roller beside ours.
# The import benchmarks need GAMBESON_SAMPLES; see docs/architecture.md.
set -eu
cd "$(dirname "$0")/.."
go test -p 1 -run '^$' -bench . -benchtime 3s ./internal/...

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
npm install --silent --prefix "$work" @dice-roller/rpg-dice-roller@5.5.1
cat >"$work/bench.mjs" <<'JS'
import { DiceRoll } from '@dice-roller/rpg-dice-roller';

function nanosecondsEach(rolls) {
  const start = process.hrtime.bigint();
  for (let i = 0; i < rolls; i++) {
    if (new DiceRoll('2d6+1d8+4').output === '') throw new Error('no output');
  }
  return Math.round(Number(process.hrtime.bigint() - start) / rolls);
}
nanosecondsEach(50_000); // warms the JIT
console.log(`rpg-dice-roller\t${nanosecondsEach(200_000)} ns/op`);
JS
node "$work/bench.mjs"

go test -run '^$' -bench . -benchtime 1x ./cmd/bot
