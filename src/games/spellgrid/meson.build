spellgrid_deps = [engine_dep, gio_dep]
spellgrid_include = include_directories('../../..')

# The two engines are libraries of their own, and neither is given the other.
spellgrid_files_lib = static_library('rh-spellgrid-files', 'data-file.c', dependencies: engine_dep)
spellgrid_grid_lib = static_library('rh-spellgrid-grid',
  files(
    'grid/grid.c',
    'grid/hazards.c',
    'grid/movement.c',
    'grid/parse.c',
    'grid/rulebook.c',
    'grid/steps.c',
    'grid/words.c',
  ),
  link_with: spellgrid_files_lib,
  dependencies: engine_dep,
)
spellgrid_cards_lib = static_library('rh-spellgrid-cards',
  files('cards/card.c', 'cards/field.c', 'cards/sequence.c'),
  link_with: spellgrid_files_lib,
  dependencies: engine_dep,
)

subdir('solver')
spellgrid_lib = static_library('rh-spellgrid',
  files(
    'actions.c',
    'career.c',
    'causes.c',
    'events.c',
    'game.c',
    'levels/content.c',
    'levels/course.c',
    'levels/keke.c',
    'levels/level.c',
    'seams/fold.c',
    'seams/seams-file.c',
    'seams/state.c',
    'seams/turn.c',
    'telling/advice.c',
    'telling/describe.c',
    'telling/names.c',
    'telling/narrate.c',
    'telling/standing.c',
    'view-json.c',
    'walk.c',
  ),
  spellgrid_solver,
  spellgrid_resources,
  include_directories: spellgrid_include,
  link_with: [spellgrid_grid_lib, spellgrid_cards_lib],
  dependencies: spellgrid_deps,
)
spellgrid_dep = declare_dependency(link_with: spellgrid_lib, dependencies: spellgrid_deps)
game_deps += spellgrid_dep
