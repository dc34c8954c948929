net_deps = [session_dep, soup_dep]

net_lib = static_library('rh-net',
  files(
    'address.c',
    'connection.c',
    'foreign-text.c',
    'request.c',
  ),
  dependencies: net_deps,
)

net_dep = declare_dependency(link_with: net_lib, dependencies: net_deps)
