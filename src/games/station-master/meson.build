station_master_sources = files(
  'career/career.c',
  'content/catalogue-deck.c',
  'content/catalogue.c',
  'content/reader.c',
  'content/rules.c',
  'game.c',
  'rules/advance.c',
  'rules/apply.c',
  'rules/check-draw.c',
  'rules/check-switch.c',
  'rules/check.c',
  'rules/forecast.c',
  'rules/legal.c',
  'rules/mainline.c',
  'rules/notation.c',
  'rules/phases.c',
  'rules/routes.c',
  'rules/set-up.c',
  'rules/sites.c',
  'state/audit.c',
  'state/blank.c',
  'state/edit.c',
  'state/events.c',
  'state/fold-cards.c',
  'state/fold-office.c',
  'state/fold-trains.c',
  'state/fold.c',
  'state/knowledge.c',
  'state/view-check.c',
  'state/view-json.c',
  'state/view-reader.c',
  'state/words.c',
  'wording/blocked.c',
  'wording/describe-grid.c',
  'wording/describe.c',
  'wording/explain.c',
  'wording/names.c',
  'wording/narrate-cards.c',
  'wording/narrate-office.c',
  'wording/narrate-trains.c',
  'wording/narrate.c',
  'wording/prospects.c',
  'wording/results.c',
  'wording/sprites.c',
    'wording/supply.c',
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
