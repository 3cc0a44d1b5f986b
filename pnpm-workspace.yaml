# scripts/swaps.js names files by where npm puts them, and by their hash.
nodeLinker: hoisted
overrides:
  string-width@8: 8.3.0
  string-width@7: 7.2.0
  signal-exit@3: 3.0.7

# package-lock.json is the only lock file.
lockfile: false

# As allowScripts in package.json.
allowBuilds:
  cpu-features: false
  esbuild: false
  node-pty: true
  ssh2: false
