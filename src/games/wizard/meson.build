wizard_deps = [engine_dep, gio_dep, math_dep]
wizard_lib = static_library('rh-wizard',
  files(
    'bots/advice.c',
    'bots/checkpoint.c',
    'bots/features.c',
    'bots/greedy.c',
    'bots/model.c',
    'bots/planner.c',
    'bots/train.c',
    'cards.c',
    'career.c',
    'describe.c',
    'events.c',
    'game.c',
    'knowledge.c',
    'narrate.c',
    'rules.c',
    'state.c',
    'telling.c',
    'view-json.c',
  ),
  wizard_resources,
  c_args: cc.get_supported_arguments('-fno-math-errno'),
  include_directories: include_directories('../../..'),
  dependencies: wizard_deps,
)
wizard_dep = declare_dependency(link_with: wizard_lib, dependencies: wizard_deps)
game_deps += wizard_dep
