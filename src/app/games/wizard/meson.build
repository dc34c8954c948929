app_sources += files('rules-page.c', 'wz-table.c')
