#!/usr/bin/env bash
# The gateway as the set-up guide has it: installed from its packages, with a key, an SSH remote on loopback, and a
# worker that is another OS user. Runs as root, and removes the users and files that it makes.
set -euo pipefail
cd "$(dirname "$0")/../.."
checkout=$PWD
umask 022

apt-get update -qq
missing=()
for pair in ssh:openssh-client systemd-analyze:systemd gh:gh jq:jq curl:curl setpriv:util-linux useradd:passwd; do
  command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}")
done
[ ${#missing[@]} -eq 0 ] || DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null

root=$(mktemp -d /tmp/guarded-e2e.XXXXXX)
chmod 755 "$root"
gateway=gd-gateway-$$ worker=gd-worker-$$ host=gd-host-$$ workers=gd-workers-$$
users=() processes=()
clean_up() {
  set +e
  for pid in "${processes[@]}"; do kill "$pid" && wait "$pid"; done 2>/dev/null
  for user in "${users[@]}"; do userdel --force "$user"; done
  groupdel "$workers"
  rm -rf "$root"
}
trap clean_up EXIT

# Sets $become to the words that run a command as a user, with nothing inherited.
become() {
  become=(setpriv --reuid "$1" --regid "$(id -g "$1")" --init-groups env -i "HOME=$root/$1" "PATH=$root/opt/bin:/usr/bin:/bin")
}
as() { become "$1" && "${become[@]}" "${@:2}"; }
start_as() {
  become "$1"
  "${become[@]}" "${@:2}" &
  processes+=($!)
}
fail() { echo "FAILED  $1" >&2 && exit 1; }
expect() { [ "$2" = "$3" ] && echo "ok  $1" || fail "$1: expected $2, got $3"; }
# The command must fail, and for the stated reason.
refused() {
  local output
  ! output=$("${@:3}" 2>&1) || fail "$1: it was allowed"
  grep -Eqi "$2" <<<"$output" && echo "ok  $1" || fail "$1: $output"
}
eventually() {
  for _ in $(seq 300); do "$@" &>/dev/null && return || sleep 0.2; done
  fail "timed out: $*"
}

groupadd "$workers"
for user in "$gateway" "$worker" "$host"; do
  useradd --no-create-home --home-dir "$root/$user" --shell /bin/sh --password '*' "$user"
  users+=("$user")
  install -d -m 700 -o "$user" "$root/$user"
done
usermod -aG "$workers" "$worker"

# Install scripts are off, so nothing can be compiled.
npx --yes "$(jq -r .packageManager package.json)" --filter './packages/*' pack --pack-destination "$root/packs" >/dev/null
cd "$root"
npm install --global --prefix "$root/opt" --ignore-scripts --no-audit --no-fund --loglevel=error "$root"/packs/*.tgz
# The machine's own Node may lie in root's home.
cp "$(node -p process.execPath)" opt/bin/node
package=$root/opt/lib/node_modules/@guarded/gateway

# Unpacked and not installed, which would leave an SSH server enabled on the machine.
apt-get download -qq -o APT::Sandbox::User=root openssh-server libwrap0
for archive in ./*.deb; do dpkg -x "$archive" sshd; done
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')
mkdir etc
ssh-keygen -q -t ed25519 -N '' -f etc/key
chown "$gateway" etc/key
as "$host" ssh-keygen -q -t ed25519 -N '' -f "$host/host_key"
as "$worker" ssh-keygen -q -t ed25519 -N '' -f "$worker/key"
install -o "$host" -m 600 etc/key.pub "$host/authorized_keys"
echo "[127.0.0.1]:$port $(cat "$host/host_key.pub")" >etc/known_hosts
cat >etc/sshd_config <<EOF
ListenAddress 127.0.0.1:$port
HostKey $root/$host/host_key
AuthorizedKeysFile $root/$host/authorized_keys
AuthenticationMethods publickey
PidFile none
LogLevel ERROR
EOF
# From OpenSSH 9.8 on, the server is several programs.
find "$root/sshd" -type f -name sshd-session -printf 'SshdSessionPath %p\n' -o -type f -name sshd-auth -printf 'SshdAuthPath %p\n' >>etc/sshd_config
libraries=$(dirname "$(find "$root/sshd" -name 'libwrap.so.0')")
start_sshd() { start_as "$host" env "LD_LIBRARY_PATH=$libraries" "$root/sshd/usr/sbin/sshd" -De -f "$root/etc/sshd_config"; }
start_sshd
sshd=$!

remote=$root/$host/site.git url=ssh://$host@127.0.0.1:$port$root/$host/site.git clone=$root/$worker/site
worker_git() { as "$worker" git -C "$clone" -c user.name=Worker -c user.email=worker@example.com "$@"; }
branches() { as "$host" git -C "$remote" for-each-ref --format='%(refname:short)=%(objectname)' | xargs; }
as "$worker" git init -q -b main "$clone"
worker_git commit -q --allow-empty -m "Start the site"
base=$(worker_git rev-parse HEAD)
worker_git bundle create -q - main >start.bundle
as "$host" git clone -q --bare -b main start.bundle "$remote"

config=$root/etc/config.json state=$root/$gateway/state socket=$root/run/socket
jq -n --arg state "$state" --arg socket "$socket" --arg url "$url" \
  '{$state, $socket, repos: {site: {$url, base: "main", sshKey: "key", knownHosts: "known_hosts"}}}' >"$config"
# The state's own mode has to keep the worker out, not that of the home around it.
chmod 755 "$gateway"
install -d -m 750 -o "$gateway" -g "$workers" run
serve=(guarded gateway serve --config "$config")
start_as "$gateway" "${serve[@]}"
service=$!
eventually test -S "$socket"

request() {
  worker_git commit -q --allow-empty -m "Task $1"
  sha=$(worker_git rev-parse HEAD)
  id=$(as "$worker" guarded gateway request --socket "$socket" --repo site --task "$1" --clone "$clone" --branch main --sha "$sha" | jq -r .id)
}
status() { as "$worker" guarded gateway status --socket "$socket" "$id" | jq -r "$1"; }
is_published() { [ "$(status .state)" = published ]; }
request 1
expect "the worker's request waits" pending "$(status .state)"
expect "the state folder is private" 700 "$(stat -c %a "$state")"
refused "the gateway cannot open the worker's clone" "permission denied" as "$gateway" ls "$clone"
refused "a user outside the group cannot reach the socket" EACCES as "$host" guarded gateway status --socket "$socket" "$id"

refused "the worker cannot read the key" "permission denied" as "$worker" cat etc/key
refused "the worker cannot read the database" "permission denied" as "$worker" cat "$state/gateway.db"
for file in "$package/dist/index.js" "$config" etc/known_hosts "$state/gateway.db"; do
  test -f "$file"
  refused "the worker cannot change ${file##*/}" "permission denied" as "$worker" tee -a "$file" </dev/null
  refused "the worker cannot replace ${file##*/}" "permission denied" as "$worker" mv "$file" "$file.old"
done
expect "the worker can write nothing that is installed" "" "$(as "$worker" find opt etc -writable)"
refused "the worker cannot replace the socket" "permission denied" as "$worker" rm -f "$socket"
for command in serve list log "show $id" "approve $id --sha $sha" "reject $id" "revoke $id" \
  "delegate --repo site --action push --expires 1h --max-uses 1"; do
  # shellcheck disable=SC2086
  refused "the worker cannot ${command%% *}" "not_gateway_user|unsafe_permissions" as "$worker" guarded gateway $command --config "$config"
done
as "$worker" cp "$config" "$worker/config.json"
approve=(guarded gateway approve "$id" --sha "$sha" --config)
refused "the worker cannot approve with its own configuration" not_gateway_user as "$worker" "${approve[@]}" "$worker/config.json"
refused "the gateway does not trust the worker's configuration" unsafe_permissions \
  as "$gateway" guarded gateway serve --config "$(install -o "$worker" -m 644 "$config" etc/planted.json && echo etc/planted.json)"
refused "root is not the gateway's user" not_gateway_user as root "${approve[@]}" "$config"
refused "the socket offers no approval" unknown_operation \
  as "$worker" curl -sS --fail-with-body --unix-socket "$socket" -X POST "http://localhost/approve?id=$id&sha=$sha"
for key in "$root/$worker/key" "$root/etc/key"; do
  refused "the worker cannot push with ${key#"$root"/}" "permission denied \(publickey\)" \
    worker_git -c "core.sshCommand=ssh -o BatchMode=yes -o UserKnownHostsFile=$root/etc/known_hosts -i $key" push "$url" main
done
refused "the worker cannot push to the remote's folder" "does not appear to be a git repository" worker_git push "$remote" main
expect "none of that changed anything" "pending main=$base" "$(status .state) $(branches)"

as "$gateway" env SUDO_USER=approver "${approve[@]}" "$config" >/dev/null
eventually is_published
first=$sha
expect "the approved commit arrives over SSH" "bot/task-1=$first main=$base" "$(branches)"
expect "the log names both users" "worker (claims $worker),approver as $gateway" \
  "$(as "$gateway" guarded gateway log "$id" --config "$config" --format json | jq -r '[.[:2][].who] | join(",")')"

kill "$sshd"
wait "$sshd" || true
request 2
as "$gateway" guarded gateway approve "$id" --sha "$sha" --config "$config" >/dev/null
expect "an unreachable remote shows in the status" "approved remote_unreachable" "$(status '"\(.state) \(.problem.code)"')"
kill -9 "$service"
wait "$service" 2>/dev/null || true
start_sshd
start_as "$gateway" "${serve[@]}"
processes=("${processes[@]:2}")
eventually is_published
expect "the approval outlives the outage and a kill -9" "bot/task-1=$first bot/task-2=$sha main=$base" "$(branches)"

unit=$package/deploy/guarded-gateway.service
expect "systemd-analyze verify accepts the unit without a warning" "0" "$(systemd-analyze verify "$unit" 2>&1; echo $?)"
systemd-analyze security --offline=true --threshold=20 "$unit" | tail -n 1
node "$checkout/packages/gateway/test/github-recipe.mjs"
