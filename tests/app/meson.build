on_display = find_program('../window/on-display')

rig_dep = declare_dependency(
  link_with: static_library('rh-test-rig', 'rig.c', dependencies: [app_dep, support_dep]),
  dependencies: [app_dep, support_dep],
)

benchmark('frames', on_display,
  args: executable('bench-frames', 'bench-frames.c', dependencies: rig_dep),
  env: test_env, timeout: 600)

empty_window = executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)
