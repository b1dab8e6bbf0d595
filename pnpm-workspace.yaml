packages:
  - packages/*
  - bench
engineStrict: true
ignoredBuiltDependencies:
  - esbuild
