version: "2"

formatters:
  enable: [gofumpt]
  settings:
    gofumpt:
      module-path: gridcade

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - forbidigo
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilnesserr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign

  exclusions:
    presets:
      - std-error-handling # Close, Remove and printing
    rules:
      # A package's deprecated.go keeps released names working, and is documented by what it forwards to.
      - path: deprecated(_test)?\.go$
        text: "^(SA1019|exported):"
      - path: _test\.go$|deprecated\.go$|^ui/(internal/input|keys|uitest)/|^app/keyboard\.go$
        linters: [forbidigo]

  settings:
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^(fyne|desktop)\.Key([^Ea]|E[^v])
          msg: only the input layer names a key; use a command
    nolintlint:
      require-explanation: true
      require-specific: true

    depguard:
      rules:
        # A game is known only to its own folders and to app. A new game adds a line.
        tetris: {files: [$all, "!${config-path}/{app,games/tetris,internal/tetris,ui/tetris}/**"], deny: [pkg: gridcade/games/tetris, pkg: gridcade/internal/tetris, pkg: gridcade/ui/tetris]}
        snake: {files: [$all, "!${config-path}/{app,games/snake,ui/snake,internal/arena/flat}/**"], deny: [pkg: gridcade/games/snake, pkg: gridcade/ui/snake]}
        overflow: {files: [$all, "!${config-path}/{app,games/overflow,ui/overflow,internal/arena/voxel}/**"], deny: [pkg: gridcade/games/overflow, pkg: gridcade/ui/overflow]}
        conquer: {files: [$all, "!${config-path}/{app,games/conquer,internal/conquer,ui/conquer}/**"], deny: [pkg: gridcade/games/conquer, pkg: gridcade/internal/conquer, pkg: gridcade/ui/conquer]}
        # Snake Arena's rules know neither game. Only their tests see both surfaces.
        arena-flat: {files: [$all, "!${config-path}/{app,ui/snake,internal/arena/flat}/**", "!${config-path}/internal/arena/**_test.go"], deny: [pkg: gridcade/internal/arena/flat]}
        arena-voxel: {files: [$all, "!${config-path}/{app,ui/overflow,internal/arena/voxel}/**", "!${config-path}/internal/arena/**_test.go"], deny: [pkg: gridcade/internal/arena/voxel]}

        one-way:
          files: ["${config-path}/{ui,games,internal,storage,resources}/**"]
          deny:
            - {pkg: gridcade/app, desc: "imports run from app to ui to games, storage and resources"}
        below-ui:
          files: ["${config-path}/{games,internal,storage,resources}/**"]
          deny:
            - {pkg: gridcade/ui, desc: "imports run from app to ui to games, storage and resources"}
            - {pkg: fyne.io, desc: only app and ui know of Fyne}
        rules-are-pure:
          files: ["${config-path}/{games,internal}/**"]
          deny:
            - {pkg: gridcade/storage, desc: the play loop saves a game's result}
        rasteriser:
          files: ["${config-path}/ui/render3d/**"]
          deny:
            - {pkg: fyne.io, desc: the rasteriser draws into a plain image}
            - {pkg: gridcade/games, desc: the rasteriser knows no game}
        database:
          files: [$all, "!${config-path}/storage/**"]
          deny:
            - {pkg: go.etcd.io/bbolt, desc: use gridcade/storage}
        sound:
          files: [$all, "!${config-path}/ui/sound/**"]
          deny:
            - {pkg: github.com/faiface/beep, desc: use gridcade/ui/sound}
            - {pkg: github.com/ebitengine/oto, desc: use gridcade/ui/sound}
