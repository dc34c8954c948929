foreach name : ['lobby', 'play']
  test('tables-' + name, system_python,
    args: [files('test_' + name + '.py'), meson.project_build_root()],
    depends: [server, cli, translations], suite: 'tables', env: serving_env, timeout: 600)
endforeach
