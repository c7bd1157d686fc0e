# Chromium, in which the console is tested.
source .ci/tools.sh
command -v chromium >/dev/null || debian_install chromium
