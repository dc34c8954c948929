control_sources += files(
  'controller.c',
  'controls.c',
  'diagram.c',
  'gestures.c',
  'manual.c',
  'panel.c',
  'prompt.c',
  'ways.c',
)
