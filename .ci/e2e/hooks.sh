#!/usr/bin/env bash
# Runs the real Claude Code and Gemini CLI with the hooks against mock APIs, in a network namespace that has only loopback.
# Needs root and a built workspace. Arguments go to vitest.
set -euo pipefail
cd "$(dirname "$0")/../.."
suite=packages/agents/hooks-e2e

if ! dpkg -s iproute2 procps curl >/dev/null 2>&1; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq iproute2 procps curl
fi
for folder in "$suite" packages/gemini/e2e; do
  npx --yes "$(node -p 'require("./package.json").packageManager')" --dir "$folder" \
    install --ignore-workspace --frozen-lockfile --ignore-scripts
done

unshare --net sh -c 'ip link set lo up && exec node_modules/.bin/vitest run --config "$0/vitest.config.ts" "$@"' "$suite" "$@"
