<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <name>@NAME@</name>
  <summary>Falling blocks, two snakes and a network match</summary>
  <developer_name>The Gridcade authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Four arcade games in one window, with high scores and replays. It works offline and needs no account.</p>
    <ul>
      <li>Tetris, in a classic mode and three modern ones</li>
      <li>Snake, on a field of the size and speed that you choose</li>
      <li>Snake Overflow, which crawls over block worlds in 3D, and over any MagicaVoxel model</li>
      <li>Deny and Conquer, a race for boxes between two to four players or bots on a local network</li>
    </ul>
    <p>Tetris is a trademark of its owner, with whom this project is not affiliated.</p>
  </description>
  <launchable type="desktop-id">@ID@.desktop</launchable>
  <provides>
    <binary>gridcade</binary>
  </provides>
  <recommends>
    <control>keyboard</control>
    <control>pointing</control>
  </recommends>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
