server_sources = files('flags.c', 'folder.c')
server_deps = [stage_dep, websockets_dep, uv_dep, sqlite_dep, jwt_dep, crypt_dep]

subdir('accounts')
subdir('http')
subdir('site')
subdir('tables')

server_lib = static_library('rh-server', server_sources, dependencies: server_deps)
server_dep = declare_dependency(link_with: server_lib, dependencies: server_deps)

server = executable('roundhouse-server', 'main.c', dependencies: server_dep, install: true)
