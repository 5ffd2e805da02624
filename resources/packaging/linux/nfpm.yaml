name: gridcade
version: @VERSION@
arch: @ARCH@
section: games
priority: optional
maintainer: @MAINTAINER@
description: |-
  arcade of falling blocks, two snakes and a network match
  Gridcade holds four games in one window: Tetris, Snake, Snake Overflow (in
  3D, on block worlds) and Deny and Conquer (for two to four players on a local
  network). It keeps high scores and replays, and works offline.

depends:
  - libc6 (>= @GLIBC@)
  - libasound2t64 | libasound2
  - libgl1
  - libwayland-client0
  - libx11-6
  # GLFW loads these as it starts, so the linker does not list them.
  - libegl1
  - libwayland-cursor0
  - libwayland-egl1
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxkbcommon0
  - libxrandr2
  - libxrender1
  - libxxf86vm1
recommends:
  - libasound2-plugins # sound through PulseAudio or PipeWire
  - libdecor-0-0 # a title bar on Wayland
  - fonts-noto-color-emoji # for emoji in players' names
  - hicolor-icon-theme
suggests:
  - fonts-noto-cjk # for Japanese and Chinese

contents:
  - {src: root/usr, dst: /usr, type: tree}

deb:
  compression: xz
