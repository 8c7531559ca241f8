#!/bin/sh
# Rebalance Lab as one file. On its first run it unpacks the archive below into the user's cache.
set -eu
cache=${XDG_CACHE_HOME:-$HOME/.cache}/rebalance-lab
home=$cache/@VERSION@
if [ ! -d "$home" ]; then
    mkdir -p "$cache"
    fresh=$(mktemp -d "$cache/unpacking.XXXXXX")
    if ! tail -c +@OFFSET@ "$0" | tar -xzf - --no-same-owner -C "$fresh"; then
        rm -rf "$fresh"
        echo "rebalance-lab: cannot unpack into $cache. The disk is full, or the download is incomplete." >&2
        exit 1
    fi
    # Another copy may have been quicker.
    mv -T "$fresh" "$home" 2>/dev/null || rm -rf "$fresh"
fi
[ -f /etc/fonts/fonts.conf ] || export FONTCONFIG_FILE="${FONTCONFIG_FILE:-$home/fonts.conf}"
# These would name the plugins of the system's Qt, which is another version.
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH QML_IMPORT_PATH QML2_IMPORT_PATH
LD_LIBRARY_PATH=$home/lib exec "$home/bin/rebalance-lab" "$@"
