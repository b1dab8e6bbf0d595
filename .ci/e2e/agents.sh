#!/usr/bin/env bash
# Drives the real MCP servers and agent frameworks, in a network namespace that has only loopback.
# Needs root, micromamba and a built workspace. Arguments go to vitest.
set -euo pipefail
cd "$(dirname "$0")/../.."
suite=packages/agents/e2e

if ! command -v ip >/dev/null; then
  apt-get update -qq
  apt-get install -y -qq iproute2
fi
npx --yes "$(node -p 'require("./package.json").packageManager')" --dir "$suite" \
  install --ignore-workspace --frozen-lockfile --ignore-scripts

# Two of the frameworks need Node 22.
node22="$PWD/node_modules/.node22"
[ -x "$node22/bin/node" ] || micromamba create --yes --quiet --prefix "$node22" --channel conda-forge nodejs=22

NODE_22="$node22/bin/node" unshare --net bash -euc '
  ip link set lo up
  exec node_modules/.bin/vitest run --config "$0/vitest.config.ts" "$@"
' "$suite" "$@"
