control_sources += files(
  'solitaire.c',
)
