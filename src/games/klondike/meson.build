klondike_sources = files(
  'card.c',
  'position.c',
)

klondike_lib = static_library('rh-klondike', klondike_sources, dependencies: engine_dep)
klondike_dep = declare_dependency(link_with: klondike_lib, dependencies: engine_dep)
game_deps += klondike_dep
