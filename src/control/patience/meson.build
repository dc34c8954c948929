control_sources += files('controller.c', 'manual.c', 'referee.c')
