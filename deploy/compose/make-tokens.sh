#!/bin/sh
# Writes a random token for each kind of caller into a folder, and the list of them all, unless that exists.
set -eu
cd "$1"
[ -e tokens ] && exit
for caller in admin:admin ingest:ingest read:read service:read,service; do
  token=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')
  echo "$token" > "${caller%:*}"
  echo "$caller:$token"
done > tokens.part
mv tokens.part tokens
