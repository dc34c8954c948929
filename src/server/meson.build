server_sources = []
server_deps = [stage_dep, websockets_dep, uv_dep, sqlite_dep, jwt_dep, crypt_dep]

subdir('accounts')
subdir('site')
subdir('tables')
