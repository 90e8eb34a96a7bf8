#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"
shell=$1
command -v "$shell" >/dev/null || exit 77
install_component game
share=$scratch/prefix/share
export HOME=$scratch XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch
mkdir empty && cd empty

# Each prints what its shell offers for the last of the words.
offered_by_bash() {
  source "$share/bash-completion/completions/lander"
  local COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
  _lander "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true
  printf '%s\n' "${COMPREPLY[@]}"
}

offered_by_fish() {
  fish --no-config -c 'source $argv[1]; complete -C $argv[2]' "$share/fish/vendor_completions.d/lander.fish" "$*" | cut -f 1
}

# Zsh completes only at a prompt, so these stand in for the functions that show its choices.
offered_by_zsh() {
  zsh -f -c '
    compadd() { print -l -- $@ }
    _describe() { print -l -- ${${(P)4}%%:*} }
    _files() { print -l -- *(N) }
    _message() { }
    fpath=($1); shift; words=("$@"); CURRENT=$#
    autoload _lander; _lander' zsh "$share/zsh/site-functions" "$@" | grep . || true
}

offered() { "offered_by_$shell" lander "$@"; }

levels=$(lander levels | awk '{ print $1 }')
expect_same "first words" "$(commands_in_help; echo "$levels")" "$(offered '')"
expect_same "levels" "$levels" "$(offered run '')"
for choice in "play --pilot" "run --pilot" "run --expect"; do
  read -r command option <<<"$choice"
  in_help=$(lander "$command" --help | awk -v option="$option" '$1 == option { print $2 }' | tr '|' '\n')
  expect_same "values of $choice" "$in_help" "$(offered "$command" "$option" '')"
done

touch only.replay
expect_same "files" only.replay "$(offered verify '')"
for command in $(commands_in_help); do
  expect_same "options of $command" "$(options_in_help "$command")" "$(offered "$command" --)"
done
for option in $(lander run --help | awk '/^ +--/ && $2 == "FILE" { print $1 }'); do
  expect_same "values of $option" only.replay "$(offered run "$option" '')"
done
