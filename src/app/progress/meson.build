app_sources += files(
  'awards.c',
  'calendar.c',
  'challenges-page.c',
  'daily-row.c',
  'occasion-bar.c',
  'parts.c',
  'profile-page.c',
  'progress.c',
  'records.c',
  'statistics.c',
  'transfer.c',
  'trend-chart.c',
)
