<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/roundhouse/wizard">
    <file>model.json</file>
  </gresource>
</gresources>
