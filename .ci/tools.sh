# What the scripts in setup/ and checks/ share. All are sourced from the repository's root.
ci_cache=${STITCHGUARD_CI_CACHE:-$HOME/.cache/stitchguard-ci}
uv=$ci_cache/uv/bin/uv
mkdir -p "$ci_cache"

# one_at_a_time LOCK COMMAND...: the setups run side by side, which installers cannot all bear.
one_at_a_time() { (flock 9 && "${@:2}") 9>"$ci_cache/$1.lock"; }

debian_install() {
  one_at_a_time apt apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive one_at_a_time apt apt-get install -qq -y --no-install-recommends "$@"
}

# conda_install FOLDER PACKAGE
conda_install() { one_at_a_time conda micromamba create --quiet --yes --prefix "$1" -c conda-forge "$2"; }

install_uv() {
  [ -x "$uv" ] && return
  python3 -m venv --without-pip "$ci_cache/uv" &&
    python3 -m pip --python "$ci_cache/uv/bin/python" install --quiet --disable-pip-version-check uv==0.13.15
}

# python_install FOLDER REQUIREMENT...: into a virtual environment, which is made if need be.
python_install() {
  one_at_a_time uv install_uv &&
    "$uv" venv --quiet --allow-existing --python python3 "$1" &&
    "$uv" pip install --quiet --python "$1" "${@:2}"
}
