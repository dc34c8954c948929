<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/roundhouse">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/roundhouse/ui">
    <file>course-page.ui</file>
    <file>game-page.ui</file>
    <file>home-page.ui</file>
    <file>library-page.ui</file>
    <file>narration.ui</file>
    <file>new-game-dialog.ui</file>
    <file>play-page.ui</file>
    <file>study-page.ui</file>
    <file>summary-row.ui</file>
    <file>trial-bar.ui</file>
    <file>window.ui</file>
    <!-- Every games/*.css listed here is loaded. -->
    <file>games/klondike.css</file>
  </gresource>
  <gresource prefix="/roundhouse/icons/scalable/actions">
    <file alias="rh-bad-symbolic.svg">icons/rh-bad-symbolic.svg</file>
    <file alias="rh-dot-symbolic.svg">icons/rh-dot-symbolic.svg</file>
    <file alias="rh-fork-symbolic.svg">icons/rh-fork-symbolic.svg</file>
    <file alias="rh-game-symbolic.svg">icons/rh-game-symbolic.svg</file>
    <file alias="rh-good-symbolic.svg">icons/rh-good-symbolic.svg</file>
    <file alias="rh-help-symbolic.svg">icons/rh-help-symbolic.svg</file>
    <file alias="rh-hint-symbolic.svg">icons/rh-hint-symbolic.svg</file>
    <file alias="rh-mistake-symbolic.svg">icons/rh-mistake-symbolic.svg</file>
    <file alias="rh-warning-symbolic.svg">icons/rh-warning-symbolic.svg</file>
  </gresource>
  <gresource prefix="/roundhouse/icons/scalable/apps">
    <file alias="roundhouse.svg">../data/icons/app.svg</file>
  </gresource>
</gresources>
