app_sources += files(
  'chart.c',
  'drill.c',
  'export.c',
  'game-summary.c',
  'narration-rows.c',
  'narration.c',
  'reviews.c',
  'study-page.c',
  'study-transport.c',
  'timeline.c',
  'trial-bar.c',
  'variation-list.c',
)
