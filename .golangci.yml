version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - modernize
    - revive
    - unconvert
    - unparam
  settings:
    depguard:
      # Imports run server → index → core, server → www and wasm → core.
      rules:
        core:
          files: ["${base-path}/core/**"]
          deny:
            - { pkg: github.com/polyseme/polyseme/index, desc: core imports only core }
            - { pkg: github.com/polyseme/polyseme/server, desc: core imports only core }
            - { pkg: github.com/polyseme/polyseme/wasm, desc: core imports only core }
            - { pkg: github.com/polyseme/polyseme/www, desc: core imports only core }
            - { pkg: github.com/blevesearch/bleve, desc: bleve does not build for WebAssembly }
        pure-core:
          files: ["${base-path}/core/**", "!$test", "!${base-path}/core/auto/train/**"]
          deny:
            - { pkg: net, desc: core has no network }
            - { pkg: os, desc: core has no file paths }
            - { pkg: path/filepath, desc: core has no file paths }
        index:
          files: ["${base-path}/index/**"]
          deny:
            - { pkg: github.com/polyseme/polyseme/server, desc: index imports only core }
            - { pkg: github.com/polyseme/polyseme/wasm, desc: index imports only core }
            - { pkg: github.com/polyseme/polyseme/www, desc: index imports only core }
        server:
          files: ["${base-path}/server/**"]
          deny:
            - { pkg: github.com/polyseme/polyseme/wasm, desc: the server gets the module through www }
        lookup:
          files: ["${base-path}/server/lookup/**"]
          deny:
            - { pkg: github.com/polyseme/polyseme/index, desc: the Worker imports this package }
            - { pkg: github.com/polyseme/polyseme/www, desc: the Worker imports this package }
        wasm:
          files: ["${base-path}/wasm/**"]
          list-mode: lax
          allow: [github.com/polyseme/polyseme/server/lookup]
          deny:
            - { pkg: github.com/polyseme/polyseme/index, desc: wasm imports only core }
            - { pkg: github.com/polyseme/polyseme/server, desc: wasm imports only core and server/lookup }
            - { pkg: github.com/polyseme/polyseme/www, desc: wasm imports only core }
        www:
          files: ["${base-path}/www/**"]
          deny:
            - { pkg: github.com/polyseme/polyseme/index, desc: www holds only the page }
            - { pkg: github.com/polyseme/polyseme/server, desc: www holds only the page }
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/polyseme/polyseme]
