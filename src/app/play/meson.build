app_sources += files(
  'play-covers.c',
  'play-hints.c',
  'play-page.c',
  'result-card.c',
  'table.c',
)
