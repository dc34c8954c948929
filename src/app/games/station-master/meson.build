app_sources += files(
  'controls.c',
  'gestures.c',
  'illustration.c',
  'panel.c',
  'prompt.c',
  'rules-page.c',
  'sm-table.c',
  'ways.c',
)
