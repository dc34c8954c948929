app_sources += files(
  'board-input.c',
  'board-motion.c',
  'board-targets.c',
  'board.c',
  'easel.c',
  'sprite-cache.c',
  'target.c',
)
