packages:
  - packages/*
  - tools/*
  - examples/*
nodeVersion: 24.24.0 # keep equal to the node dev dependency
# `npx pnpm@12` runs as it is. Fetching the pinned release instead fails on a mirror that has no signatures.
pmOnFail: warn
allowBuilds:
  node: true
  openclaw: false
  esbuild: false
  koffi: false
  protobufjs: false
  "@google/genai": false
skills:
  dirs: []
