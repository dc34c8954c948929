test('online-reading', executable('test-reading', 'test-reading.c',
    dependencies: [net_dep, support_dep]),
  suite: 'online', env: test_env, protocol: 'tap', timeout: 120)

online_env = window_env
online_env.set('PYTHONPATH', meson.project_source_root() / 'tests/server',
  meson.project_source_root() / 'tests/tables', meson.project_source_root() / 'tests/window')

foreach name, suites : {'terminal': ['online'], 'strangers': ['online'],
    'evening': ['online', 'window'], 'window': ['online', 'window']}
  test('online-' + name, system_python,
    args: [files('test_' + name + '.py'), meson.project_build_root()],
    depends: programs, suite: suites, env: online_env, timeout: 900, priority: 10)
endforeach
