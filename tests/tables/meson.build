foreach name : ['lobby', 'play', 'bots', 'keeping', 'secrecy']
  test('tables-' + name, system_python,
    args: [files('test_' + name + '.py'), meson.project_build_root()],
    depends: [server, cli, translations], suite: 'tables', env: serving_env, timeout: 600)
endforeach

counting_server = executable('counting-server', 'counting.c',
  objects: server.extract_all_objects(recursive: false), dependencies: server_dep)
load = executable('load', 'load.c', 'load-dialects.c', 'load-wire.c',
  include_directories: support_include, dependencies: platform_dep)

benchmark('tables', system_python, args: [files('bench_load.py'), meson.project_build_root()],
  depends: [counting_server, load], suite: 'tables', timeout: 1800,
  env: {'PYTHONPATH': meson.current_source_dir() / '../server'})
