// On Linux the runtime guards a protected name by mounting a device on it, even where no such file exists.
// `git add --all` fails on a device, so git is told to ignore them. Both scripts run inside the sandbox.

/** Lists the devices after the user's own ignore patterns, whose file the list replaces. */
export const LIST_PLACEHOLDERS: string = `
exec > "$TMPDIR/git-ignore"
cat "$(git config --path core.excludesFile || echo "\${XDG_CONFIG_HOME:-$HOME/.config}/git/ignore")"
echo
cd "$(git rev-parse --show-toplevel || pwd)"
find . -maxdepth 4 -name node_modules -prune -o -size 0 -print |
  while read -r name; do [ -c "$name" ] && printf '%s\\n' "$name"; done | sed 's/^.//; s/[[*?]/\\\\&/g'
true`;

/** Runs its arguments. It adds to git's settings, since the runtime may have made some. */
export const IGNORE_PLACEHOLDERS: string = `
count=\${GIT_CONFIG_COUNT:-0}
export "GIT_CONFIG_KEY_$count=core.excludesFile" "GIT_CONFIG_VALUE_$count=$TMPDIR/git-ignore" GIT_CONFIG_COUNT=$((count + 1))
exec "$@"`;
