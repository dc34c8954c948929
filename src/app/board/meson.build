app_sources += files(
  'board-input.c',
  'board-targets.c',
  'board.c',
  'sprite-cache.c',
  'target.c',
)
