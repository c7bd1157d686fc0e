# The dependencies, and through `prepare` the build.
npm ci --no-audit --no-fund
