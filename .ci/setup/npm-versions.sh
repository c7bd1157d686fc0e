# Each version of npm that the manual's commands are tried with.
source .ci/tools.sh
export STITCHGUARD_NPM_VERSIONS=$ci_cache/npm-versions
npm install --prefix "$STITCHGUARD_NPM_VERSIONS" --save-exact --ignore-scripts --prefer-offline \
  --no-audit --no-fund --loglevel error npm10@npm:npm@10.9.11 npm11@npm:npm@11.19.1 npm12@npm:npm@12.2.3
