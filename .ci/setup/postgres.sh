# PostgreSQL and PgBouncer. The server's tests each start a cluster of their own, so that they can kill it.
source .ci/tools.sh
compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || debian_install postgresql
[ -x /usr/sbin/pgbouncer ] || debian_install pgbouncer
STITCHGUARD_POSTGRES_BIN=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
export STITCHGUARD_POSTGRES_BIN
