klondike_sources = files(
  'assist.c',
  'blocked.c',
  'board.c',
  'card.c',
  'check.c',
  'deal-file.c',
  'deal-text.c',
  'events.c',
  'fold.c',
  'greedy.c',
  'klondike.c',
  'knowledge.c',
  'narrate.c',
  'notation.c',
  'position.c',
  'results.c',
  'rules.c',
  'solver/board.c',
  'solver/choices.c',
  'solver/line.c',
  'solver/order.c',
  'solver/prover.c',
  'solver/solver.c',
  'solver/steps.c',
  'solver/table.c',
  'state.c',
  'ways.c',
  'words.c',
)

klondike_lib = static_library('rh-klondike', klondike_sources, dependencies: engine_dep)
klondike_dep = declare_dependency(link_with: klondike_lib, dependencies: engine_dep)
game_deps += klondike_dep
