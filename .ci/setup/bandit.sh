# Installs Bandit, which the Python checks are compared with.
bandit_home="${STITCHGUARD_CI_CACHE:-$HOME/.cache/stitchguard-ci}/bandit"
[ -x "$bandit_home/bin/pip" ] || python3 -m venv "$bandit_home"
"$bandit_home/bin/pip" install --quiet --disable-pip-version-check bandit==1.9.4
export STITCHGUARD_BANDIT="$bandit_home/bin/bandit"
