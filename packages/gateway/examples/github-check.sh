#!/usr/bin/env bash
# Asks GitHub about $GUARDED_SHA, for the gateway's checks. Needs gh, logged in as the gateway's user, and jq.
#   github-check.sh ci OWNER/REPO JOB...        each GitHub Actions job has succeeded
#   github-check.sh review OWNER/REPO LOGIN...  one of them has approved this commit, and none asks for changes
# Exits 0 for passed, 1 for failed and 75 for no answer yet.
set -euo pipefail
trap 'exit 75' ERR

[ $# -ge 3 ] || { echo "Usage: github-check.sh ci|review OWNER/REPO NAME..." >&2; exit 2; }
mode=$1 repo=$2
shift 2
api() { gh api --paginate "repos/$repo/$1?per_page=100"; }

case $mode in
  ci)
    answer=$(api "commits/$GUARDED_SHA/check-runs" | jq -rs '
      [.[].check_runs[] | select(.head_sha == env.GUARDED_SHA and .app.slug == "github-actions")] as $runs
      | [$ARGS.positional[] as $job | [$runs[] | select(.name == $job) | .conclusion] | if . == [] then null else .[] end]
      | if all(. == "success") then 0 elif any(. != "success" and . != null) then 1 else 75 end' --args "$@")
    ;;
  review)
    pulls=$(api "commits/$GUARDED_SHA/pulls" | jq '.[] | select(.head.sha == env.GUARDED_SHA) | .number')
    answer=$(for pull in $pulls; do api "pulls/$pull/reviews" || exit; done | jq -rs '
      [.[][] | select((.user.login | IN($ARGS.positional[])) and (.state | IN("COMMENTED", "PENDING") | not))]
      | group_by(.user.login) | map(max_by(.submitted_at))
      | if any(.state == "CHANGES_REQUESTED") then 1
        elif any(.state == "APPROVED" and .commit_id == env.GUARDED_SHA) then 0 else 75 end' --args "$@")
    ;;
  *) answer=2 ;;
esac
exit "$answer"
