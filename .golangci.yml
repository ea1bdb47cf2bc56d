version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - errname
    - errorlint
    - gochecksumtype
    - gocritic
    - gocyclo
    - lll
    - misspell
    - nilerr
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    gocyclo:
      min-complexity: 22
    lll:
      tab-width: 4
    staticcheck:
      # QF1008 would drop the embedded field from c.Sheet.validate(), which says which of several is meant.
      checks: [all, -QF1008]
  exclusions:
    presets:
      - std-error-handling
    rules:
      # A test's line of YAML, or of a stat block, reads best whole.
      - {path: _test\.go, linters: [lll]}
      # Every action's do has the signature of combat.Action, whether or not it can be refused.
      - {path: internal/combat/, linters: [unparam], text: '\)\.do - result 0'}
formatters:
  enable:
    - gofmt
