app_sources += files(
  'library-page.c',
  'summary-row.c',
)
