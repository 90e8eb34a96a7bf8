# Takes the checkout and the build folder off the arguments, and moves to a scratch folder.
set -euo pipefail
checkout=$1 build=$2
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export LC_ALL=C.UTF-8 PATH=$scratch/prefix/bin:$PATH

no_desktop_libraries=(--no-warn-unused-cli -DCMAKE_DISABLE_FIND_PACKAGE_{glfw3,imgui,OpenAL,OpenGL,PkgConfig}=ON)

install_component() { cmake --install "$build" --component "$1" --prefix "$scratch/prefix" >/dev/null; }

# expect_same WHAT EXPECTED ACTUAL: the same lines in any order, and some.
expect_same() {
  [[ -n $2 ]] && diff <(sort -u <<<"$2") <(sort -u <<<"$3") && return
  echo "Wrong $1: < is missing, and > is extra."
  exit 1
}

commands_in_help() { lander --help | awk '/^[A-Za-z]+:$/ { inside = tolower($0) == "subcommands:"; next } inside && /^  [a-z]/ { print $1 }'; }
options_in_help() { lander "$@" --help | grep -E '^ +-' | sed -E 's/^ +(-h, *)?//; s/ .*//'; }
