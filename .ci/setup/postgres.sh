# Installs PostgreSQL. The server's tests each start a cluster of their own, so that they can kill it.
postgres_bin() { find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort -V | tail -n 1 || true; }
if [ -z "$(postgres_bin)" ]; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends postgresql
fi
STITCHGUARD_POSTGRES_BIN=$(postgres_bin)
export STITCHGUARD_POSTGRES_BIN
