app_sources += files('gestures.c', 'panel.c', 'rules-page.c', 'sg-table.c')
