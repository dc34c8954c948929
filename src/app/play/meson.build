app_sources += files(
  'attention.c',
  'commands.c',
  'covers.c',
  'desk.c',
  'gestures.c',
  'hints.c',
  'item-view.c',
  'panel-view.c',
  'play-page.c',
  'sender.c',
  'sidebar.c',
  'verdict.c',
)
