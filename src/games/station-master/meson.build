station_master_sources = files(
  'advance.c',
  'apply.c',
  'audit.c',
  'blocked.c',
  'career.c',
  'catalogue-deck.c',
  'catalogue.c',
  'check-draw.c',
  'check-switch.c',
  'check.c',
  'describe-grid.c',
  'describe.c',
  'edit.c',
  'events.c',
  'explain.c',
  'fold-cards.c',
  'fold-office.c',
  'fold-trains.c',
  'fold.c',
  'forecast.c',
  'game.c',
  'knowledge.c',
  'legal.c',
  'mainline.c',
  'names.c',
  'narrate-cards.c',
  'narrate-office.c',
  'narrate-trains.c',
  'narrate.c',
  'notation.c',
  'phases.c',
  'prospects.c',
  'reader.c',
  'results.c',
  'routes.c',
  'set-up.c',
  'sites.c',
  'view-json.c',
  'words.c',
)

subdir('bots')
subdir('levels')

station_master_lib = static_library('rh-station-master',
  station_master_sources,
  station_master_resources,
  include_directories: include_directories('../../..'),
  dependencies: [engine_dep, gio_dep, math_dep],
)
station_master_dep = declare_dependency(
  link_with: station_master_lib,
  dependencies: [engine_dep, gio_dep, math_dep],
)
game_deps += station_master_dep

subdir('bots/fit')
