session_deps = [log_dep, progress_dep]

session_lib = static_library('rh-session',
  files(
    'bot-runner.c',
    'client.c',
    'guest.c',
    'help.c',
    'host.c',
    'hot-seat.c',
    'intents.c',
    'jobs.c',
    'knowledge.c',
    'link-direct.c',
    'link.c',
    'messages.c',
    'news.c',
    'referee.c',
    'status.c',
    'winnability.c',
    'workers.c',
  ),
  dependencies: session_deps,
)

session_dep = declare_dependency(link_with: session_lib, dependencies: session_deps)
