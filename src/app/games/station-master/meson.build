app_sources += files(
  'controls.c',
  'gestures.c',
  'panel.c',
  'prompt.c',
  'sm-table.c',
  'ways.c',
)
