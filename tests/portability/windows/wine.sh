# Sourced by the tests that run under Wine.

# use_wine FOLDER: from now on `wine` has that folder for its Windows, and is stopped when the script ends.
use_wine() {
  # Without the overrides it would offer to download .NET and a browser, and add menu entries. Names need UTF-8.
  export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
  trap 'wineserver --kill || true' EXIT
  wine wineboot --init >/dev/null 2>&1
}
