<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/roundhouse">
    <file>online.css</file>
    <file>play.css</file>
    <file>study.css</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/roundhouse/ui">
    <file preprocess="xml-stripblanks">course-page.ui</file>
    <file preprocess="xml-stripblanks">game-page.ui</file>
    <file preprocess="xml-stripblanks">home-page.ui</file>
    <file preprocess="xml-stripblanks">library-page.ui</file>
    <file preprocess="xml-stripblanks">narration.ui</file>
    <file preprocess="xml-stripblanks">new-game-dialog.ui</file>
    <file preprocess="xml-stripblanks">online-page.ui</file>
    <file preprocess="xml-stripblanks">paged-window.ui</file>
    <file preprocess="xml-stripblanks">play-page.ui</file>
    <file preprocess="xml-stripblanks">study-page.ui</file>
    <file preprocess="xml-stripblanks">summary-row.ui</file>
    <file preprocess="xml-stripblanks">trial-bar.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
  <gresource prefix="/roundhouse/icons/scalable/actions">
    <file alias="rh-bad-symbolic.svg">icons/rh-bad-symbolic.svg</file>
    <file alias="rh-chat-symbolic.svg">icons/rh-chat-symbolic.svg</file>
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
