#!/usr/bin/env bash
# Drives the real Gemini CLI against a mock API, in a network namespace that has only loopback.
# Needs root and a built workspace. Arguments go to vitest.
set -euo pipefail
cd "$(dirname "$0")/../.."
suite=packages/gemini/e2e

if ! command -v ip >/dev/null || ! command -v ps >/dev/null; then
  apt-get update -qq
  apt-get install -y -qq iproute2 procps
fi
npx --yes "$(node -p 'require("./package.json").packageManager')" --dir "$suite" \
  install --ignore-workspace --frozen-lockfile --ignore-scripts
node_modules/.bin/tsc -p "$suite"

# The hosts file is replaced only in the suite's own mount namespace.
unshare --net --mount bash -euc '
  ip link set lo up
  # The resolver answers only for address families that have more than the default loopback address.
  ip address add 127.0.0.2/8 dev lo
  ip address add 3fff::1/128 dev lo
  mount --bind "$0/hosts" /etc/hosts
  exec node_modules/.bin/vitest run --config "$0/vitest.config.ts" "$@"
' "$suite" "$@"
