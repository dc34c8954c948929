# Each game's folder adds its own library to this list.
game_deps = []
subdir('station-master')
subdir('klondike')
subdir('wizard')
subdir('spellgrid')
subdir('patience')

games_lib = static_library('rh-games', files('names.c', 'registry.c', 'sources.c'),
  dependencies: [engine_dep, game_deps])
games_dep = declare_dependency(link_with: games_lib, dependencies: [engine_dep, game_deps])
