packages:
  - packages/*
  - apps/*
  - eval
  - test/kit

# Nothing here needs an install script: binaries ship inside their packages, and grammars are used as WebAssembly.
ignoredBuiltDependencies:
  - esbuild
  - tree-sitter-go
  - tree-sitter-python
  - unrs-resolver
