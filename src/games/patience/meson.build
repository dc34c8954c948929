patience_sources = files(
  'definition/board.c',
  'definition/content.c',
  'definition/definition.c',
  'definition/fields.c',
  'definition/layout.c',
  'definition/settle.c',
  'patience.c',
  'rules/actions.c',
  'rules/assist.c',
  'rules/notation.c',
  'rules/refusals.c',
  'rules/rules.c',
  'rules/score.c',
  'rules/view-json.c',
  'state/card.c',
  'state/events.c',
  'state/knowledge.c',
  'state/moves.c',
  'state/places.c',
  'state/play.c',
  'state/position.c',
  'state/safety.c',
  'wording/narrate.c',
  'wording/rules-page.c',
  'wording/standing.c',
  'wording/text-board.c',
  'wording/traits.c',
  'wording/words.c',
)

patience_deps = [engine_dep, gio_dep, math_dep]
patience_lib = static_library('rh-patience', patience_sources, patience_index, patience_resources,
  include_directories: include_directories('../../..'),
  dependencies: patience_deps,
)
patience_dep = declare_dependency(link_with: patience_lib, dependencies: patience_deps)
game_deps += patience_dep
