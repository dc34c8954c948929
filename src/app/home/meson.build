app_sources += files(
  'catalogue.c',
  'course-page.c',
  'game-card.c',
  'game-tile.c',
  'home-page.c',
  'level-map.c',
  'level-results.c',
  'shelves.c',
)
