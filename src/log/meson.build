log_deps = [engine_dep, gio_dep]

log_lib = static_library('rh-log',
  files(
    'change.c',
    'clock.c',
    'cursor.c',
    'document.c',
    'endings.c',
    'event-log.c',
    'game-data.c',
    'head.c',
    'labels.c',
    'line.c',
    'position.c',
    'seat.c',
    'tree.c',
    'variations.c',
    'visibility.c',
  ),
  dependencies: log_deps,
)

log_dep = declare_dependency(link_with: log_lib, dependencies: log_deps)
