store_deps = [log_dep, platform_dep]

store_lib = static_library('rh-store',
  files(
    'files.c',
    'format/header.c',
    'format/offsets.c',
    'format/reader.c',
    'format/record.c',
    'format/replay.c',
    'format/tally.c',
    'game-file.c',
    'game-text.c',
    'last-game.c',
    'library-scan.c',
    'library.c',
    'summary-list.c',
    'summary.c',
  ),
  dependencies: store_deps,
)

store_dep = declare_dependency(link_with: store_lib, dependencies: store_deps)
