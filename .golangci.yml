version: "2"
linters:
  default: standard
  enable: [errorlint, exhaustive]
  settings:
    exhaustive:
      default-signifies-exhaustive: true
  exclusions:
    presets: [std-error-handling]
    rules:
      # Deprecated names must keep working, so tests call them.
      - path: _test\.go$
        linters: [staticcheck]
        text: SA1019
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
