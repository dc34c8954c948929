platform_deps = [glib_dep, gio_dep, base_dep, dependency('gio-unix-2.0', include_type: 'system')]

platform_lib = static_library('rh-platform',
  files(
    'daemon.c',
    'disk.c',
    'installation.c',
    'local-network.c',
    'locked-file.c',
    'memory.c',
    'random.c',
    'sandbox.c',
    'shell-command.c',
    'terminal.c',
    'threads.c',
  ),
  dependencies: platform_deps,
)

platform_dep = declare_dependency(link_with: platform_lib, dependencies: platform_deps)
