app_sources += files(
  'deals.c',
  'result-card.c',
)
