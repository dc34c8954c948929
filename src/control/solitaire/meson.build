control_sources += files('controller.c', 'drag.c', 'hand.c', 'manual.c', 'panel.c')
