account_deps = [games_dep, net_dep, progress_dep, secret_dep]

account_lib = static_library('rh-account',
  files(
    'account.c',
    'errands.c',
    'keyring.c',
    'leaderboard.c',
    'login.c',
    'pull.c',
    'push.c',
    'report.c',
    'shelf.c',
    'state.c',
    'sync.c',
    'syncer.c',
  ),
  dependencies: account_deps,
)

account_dep = declare_dependency(link_with: account_lib, dependencies: account_deps)
