#!/usr/bin/env bash
# Runs `guarded run` against the real sandbox, in a new network namespace that has only loopback.
set -euo pipefail
cd "$(dirname "$0")/../.."

packages=(bubblewrap socat ripgrep curl iproute2)
if ! dpkg -s "${packages[@]}" > /dev/null 2>&1; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}"
fi

unshare --net sh -c 'ip link set lo up && exec node --test --test-reporter=spec packages/policy/e2e/confinement.mjs'
