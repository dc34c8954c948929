<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/roundhouse/spellgrid">
    <file>words.json</file>
    <file>seams.json</file>
    <file>cards/ash-moth.json</file>
    <file>cards/balm-moth.json</file>
    <file>cards/brood-toad.json</file>
    <file>cards/drum-golem.json</file>
    <file>cards/echo-owl.json</file>
    <file>cards/flail.json</file>
    <file>cards/gate-golem.json</file>
    <file>cards/hailfall.json</file>
    <file>cards/ink-owl.json</file>
    <file>cards/jolt.json</file>
    <file>cards/quill-moth.json</file>
    <file>cards/spark-moth.json</file>
    <file>cards/stomp-golem.json</file>
    <file>cards/tadpole.json</file>
    <file>cards/thorn-toad.json</file>
    <file>cards/unmake.json</file>
    <file>levels/l1-double-tap.json</file>
  </gresource>
</gresources>
