stage_deps = [session_dep, control_dep, export_dep]

stage_lib = static_library('rh-stage',
  files(
    'booth.c',
    'commands.c',
    'controls.c',
    'crew.c',
    'help.c',
    'inputs.c',
    'manual.c',
    'replay.c',
    'reviewer.c',
    'screen.c',
    'show.c',
    'sitting.c',
    'stages.c',
    'supposing.c',
    'surroundings.c',
  ),
  dependencies: stage_deps,
)

stage_dep = declare_dependency(link_with: stage_lib, dependencies: stage_deps)
