# Sourced by the tests that run under Wine.

# Wine needs one fixed address, which a heap at a random place now and then covers.
wine() { setarch -R wine "$@"; }

# use_wine FOLDER: from now on `wine` has that folder for its Windows, and is stopped when the script ends.
use_wine() {
  # Without the overrides it would offer to download .NET and a browser, add menu entries, and wait in a debugger.
  export WINEPREFIX=$1 WINEDEBUG=-all,err+virtual WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=' LC_ALL=C.UTF-8
  trap 'wineserver --kill || true' EXIT
  [[ -d $WINEPREFIX ]] || wine wineboot --init >&2
}
