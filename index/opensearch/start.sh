#!/bin/sh
# Runs a one-node OpenSearch on loopback, in the foreground, for the tests and benchmarks.
#
#   micromamba create -y -p PREFIX -c conda-forge opensearch
#   index/opensearch/start.sh PREFIX [PORT] &
#   export POLYSEME_TEST_OPENSEARCH=http://127.0.0.1:PORT
set -eu
prefix=$(cd "$1" && pwd)
port=${2:-9200}
home=$prefix/libexec/opensearch
work=$(mktemp -d)
trap 'kill $node 2>/dev/null; wait; rm -rf "$work"' EXIT
trap exit INT TERM

mkdir -p "$home/plugins" "$work/logs" "$work/tmp"
cp -R "$home/config" "$work/config"
cat > "$work/config/opensearch.yml" <<END
discovery.type: single-node
network.host: 127.0.0.1
http.port: $port
transport.port: $((port + 100))
path.data: $work/data
path.logs: $work/logs
cluster.routing.allocation.disk.threshold_enabled: false
END
sed "s|logs/|$work/logs/|; s|=data|=$work|" "$home/config/jvm.options" > "$work/config/jvm.options"
export OPENSEARCH_JAVA_HOME="$prefix/lib/jvm" OPENSEARCH_PATH_CONF="$work/config" OPENSEARCH_TMPDIR="$work/tmp"
export OPENSEARCH_JAVA_OPTS="-Xms1g -Xmx1g"

set -- "$home/bin/opensearch"
if [ "$(id -u)" = 0 ]; then # it refuses to run as root
	chown -R nobody "$work"
	set -- setpriv --reuid=nobody --regid=nogroup --clear-groups "$@"
fi
"$@" &
node=$!
wait $node
