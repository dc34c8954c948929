<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/web/render">
    <file>manual.js</file>
    <file>render.css</file>
    <file>replay.js</file>
    <file>stage.js</file>
    <file>table.js</file>
  </gresource>
</gresources>
