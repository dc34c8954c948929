app_sources += files(
  'account-page.c',
  'board-picker.c',
  'board-row.c',
  'dialogs.c',
  'leaderboard-page.c',
  'service.c',
  'sign-in.c',
  'signed-in.c',
)
