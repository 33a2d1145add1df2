# Sets $python to an interpreter that is new enough, or exits.
for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
  "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
done
echo "mafia-narrator needs Python 3.11 or later, and none is on the PATH." >&2
exit 1
