#!/usr/bin/env bash
# Checks in Chromium that each style variant in the unit tests is labelled as a browser paints it.
set -euo pipefail
cd "$(dirname "$0")/../.."

if ! command -v chromium >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium fonts-liberation >/dev/null
fi

node_modules/.bin/tsx packages/webfetch/test/browser/agree.ts "$(command -v chromium)"
