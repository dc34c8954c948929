net_deps = [games_dep, session_dep, soup_dep]

net_lib = static_library('rh-net',
  files(
    'address.c',
    'connection.c',
    'foreign-text.c',
    'lobby-view.c',
    'lobby-words.c',
    'message-cap.c',
    'request.c',
    'socket-client.c',
    'table-link.c',
    'table-place.c',
    'table-requests.c',
    'ticket.c',
  ),
  dependencies: net_deps,
)

net_dep = declare_dependency(link_with: net_lib, dependencies: net_deps)
