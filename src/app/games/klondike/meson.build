app_sources += files('kl-table.c')
