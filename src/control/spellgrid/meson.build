control_sources += files(
  'controller.c',
  'gestures.c',
  'manual.c',
)
