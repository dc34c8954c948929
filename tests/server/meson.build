# For every test that imports serving.py.
serving_env = svg_env
serving_env.set('PYTHONPATH', meson.current_source_dir())

echo_server = executable('echo-server', 'echo-server.c', dependencies: server_dep)

foreach name : ['program', 'transport']
  test('server-' + name, system_python,
    args: [files('test_' + name + '.py'), meson.project_build_root()],
    depends: [server, echo_server, translations], suite: 'server', env: serving_env, timeout: 300)
endforeach
