<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/roundhouse/station-master">
    <file>catalogue.json</file>
  </gresource>
</gresources>
