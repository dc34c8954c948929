model_deps = [engine_dep, gio_dep]

model_lib = static_library('rh-model',
  files(
    'bot-runner.c',
    'document-clock.c',
    'document-notes.c',
    'document-play.c',
    'document.c',
    'engine.c',
    'event-item.c',
    'event-log.c',
    'files.c',
    'header.c',
    'history.c',
    'jobs.c',
    'journal.c',
    'library-scan.c',
    'library.c',
    'line.c',
    'locked-file.c',
    'reader.c',
    'record.c',
    'replay.c',
    'storage.c',
    'summary.c',
    'tree.c',
    'variations.c',
    'winnability.c',
  ),
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
