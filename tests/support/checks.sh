# Sourced by the scripts that build camrig as its users do. It gives them `root`, the checkout, and `work`, an empty
# directory outside it.
set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
hello=$root/examples/hello.c

# Runs each function named, in a directory of its own, and shows the output of those that fail.
run_checks() {
    local check status failed=0
    for check in "$@"; do
        mkdir "$work/$check"
        # Within a condition, the shell would not stop the function at its first failure.
        set +e
        (
            set -ex
            cd "$work/$check"
            "$check"
        ) >"$work/$check.log" 2>&1
        status=$?
        set -e
        if [ $status -eq 0 ]; then
            echo "ok      $check"
        else
            echo "FAILED  $check"
            tail -n 60 "$work/$check.log"
            failed=1
        fi
    done
    return $failed
}

# build SOURCE DIRECTORY [CMAKE OPTION...]
build() {
    cmake -G Ninja -S "$1" -B "$2" "${@:3}"
    cmake --build "$2"
}

check_hello() { "$root/tests/examples/check-hello" "$@"; }

# The functions that a header declares for export, sorted.
declared_in() {
    echo "#include \"$1\"" | cc -E -P -DCAMRIG_API=@ -DCAMRIG_EXPORT_INLINES "${@:2}" - | tr '\n@' ' \n' | tail -n +2 |
        sed -E 's/\(.*//; s/.*[ *]//' | sort -u
}

# runs_demo PREFIX
runs_demo() {
    "$1/bin/camrig" run "$1/share/camrig/scenes/demo.json" --trace trace.csv
    [ "$(wc -l <trace.csv)" -gt 60 ]
}
