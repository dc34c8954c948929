draw_deps = [games_dep, pangocairo_dep]

scene_lib = static_library('rh-scene',
  files('animator.c', 'arrows.c', 'cue.c', 'paint.c', 'painter.c', 'scene.c'),
  dependencies: draw_deps,
)
scene_dep = declare_dependency(link_with: scene_lib, dependencies: draw_deps)

# Each folder adds its own library to this list.
painter_deps = []
subdir('cards')
subdir('station-master')
subdir('solitaire')
subdir('klondike')
subdir('patience')
subdir('wizard')
subdir('spellgrid')

draw_lib = static_library('rh-draw', files('registry.c'), dependencies: [scene_dep, painter_deps])
draw_dep = declare_dependency(link_with: draw_lib, dependencies: [scene_dep, painter_deps])
