control_sources = files('briefing.c', 'controller.c', 'lift.c', 'manual.c', 'panel.c', 'registry.c', 'response.c')

subdir('solitaire')
subdir('station-master')
subdir('klondike')
subdir('patience')
subdir('wizard')
subdir('spellgrid')

control_deps = [session_dep, draw_dep]
control_lib = static_library('rh-control', control_sources, dependencies: control_deps)
control_dep = declare_dependency(link_with: control_lib, dependencies: control_deps)
