session_deps = [log_dep, progress_dep]

session_lib = static_library('rh-session',
  files(
    'bot-runner.c',
    'jobs.c',
    'winnability.c',
  ),
  dependencies: session_deps,
)

session_dep = declare_dependency(link_with: session_lib, dependencies: session_deps)
