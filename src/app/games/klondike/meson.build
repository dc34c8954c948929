app_sources += files(
  'aim.c',
  'commands.c',
  'dead-end.c',
  'deals.c',
  'hand.c',
  'kl-table.c',
  'outlook.c',
  'rules-page.c',
  'status-bar.c',
)
