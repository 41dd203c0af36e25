# A throwaway MariaDB on loopback, for .ci/run to source. It reads none of the system's settings,
# so it shares no port, socket or file with a service that apt may have started.

# start_mariadb FOLDER PORT PASSWORD
start_mariadb() {
    local folder=$1
    local port=$2
    local password=$3
    local as_owner=()
    mkdir "$folder"
    cat >"$folder/accounts.sql" <<SQL
CREATE DATABASE clinic CHARACTER SET utf8mb4;
CREATE USER tester@'127.0.0.1' IDENTIFIED BY '$password';
GRANT ALL ON *.* TO tester@'127.0.0.1' WITH GRANT OPTION;
SQL
    if [ "$(id -u)" = 0 ]; then
        chown -R mysql "$folder"
        as_owner=(--user=mysql)
    fi
    local options=(
        --no-defaults "${as_owner[@]}" --datadir="$folder/data" --tmpdir="$folder"
        --skip-name-resolve --innodb-log-file-size=8M
    )
    if ! mariadb-install-db "${options[@]}" --skip-test-db >"$folder.log" 2>&1; then
        cat "$folder.log" >&2
        return 1
    fi
    /usr/sbin/mariadbd "${options[@]}" --bind-address=127.0.0.1 --port="$port" \
        --socket="$folder/socket" --init-file="$folder/accounts.sql" >"$folder.log" 2>&1 &
    mariadb_process=$!
    for _ in $(seq 300); do
        if grep -q 'ready for connections' "$folder.log"; then
            return
        fi
        kill -0 "$mariadb_process" 2>/dev/null || break
        sleep 0.2
    done
    cat "$folder.log" >&2
    return 1
}

stop_mariadb() {
    if [ -n "${mariadb_process:-}" ]; then
        kill "$mariadb_process" 2>/dev/null || true
        wait "$mariadb_process" || true
    fi
}
