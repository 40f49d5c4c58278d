packages:
  - apps/*
  - packages/*
  - e2e

# Scripts never install on their own: bin/ does, once, under a lock.
verifyDepsBeforeRun: false

allowBuilds:
  cpu-features: false
  esbuild: true
  ssh2: false
  "@prisma/engines": false
  prisma: false

patchedDependencies:
  ssh2@2.0.0: patches/ssh2@2.0.0.patch
