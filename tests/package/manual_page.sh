#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"
install_component game

# The first word of each item in a section.
items_of() {
  sed -n "/^\.SH $1/,/^\.SH/{/^\.TP/{n;p}}" prefix/share/man/man6/lander.6 | sed 's/\\f[BIR]//g; s/\\-/-/g; s/ .*//'
}

expect_same "commands in the manual page" "$(commands_in_help)" "$(items_of COMMANDS)"
expect_same "options in the manual page" \
  "$(options_in_help; for command in $(commands_in_help); do options_in_help "$command"; done)" "$(items_of OPTIONS)"
