packages:
  - packages/*
  - tools/*
  - examples/*
nodeVersion: 24.24.0 # keep equal to the node dev dependency
allowBuilds:
  node: true
  openclaw: false
  esbuild: false
  koffi: false
  protobufjs: false
  "@google/genai": false
skills:
  dirs: []
