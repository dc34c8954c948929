<?xml version="1.0" encoding="UTF-8"?>
<!-- What an exported page holds: its own files, and all that they import. -->
<gresources>
  <gresource prefix="/web">
    <file>page/page.css</file>
    <file>page/page.js</file>
    <file>render/animator.js</file>
    <file>render/board.css</file>
    <file>render/board.js</file>
    <file>render/common.css</file>
    <file>render/dom.js</file>
    <file>render/graph.js</file>
    <file>render/lesson.js</file>
    <file>render/look.js</file>
    <file>render/player.js</file>
    <file>render/pointer.js</file>
    <file>render/rasters.js</file>
    <file>render/reel.js</file>
    <file>render/remarks.js</file>
    <file>render/replay.css</file>
    <file>render/story.js</file>
    <file>render/surface.js</file>
    <file>render/targets.js</file>
    <file>words/words.js</file>
  </gresource>
</gresources>
