sync_device = executable('device', 'device.c', dependencies: account_dep)

foreach name : ['auth', 'boards', 'devices', 'operator', 'sync']
  test('accounts-' + name, system_python,
    args: [files('test_' + name + '.py'), meson.project_build_root()],
    depends: [server, cli, sync_device], suite: 'accounts', env: serving_env, timeout: 900)
endforeach

test('accounts-login', executable('test-login', 'test-login.c', dependencies: account_dep),
  suite: 'accounts', env: test_env, protocol: 'tap')

benchmark('first-sync', system_python, args: [files('bench_sync.py'), meson.project_build_root()],
  depends: [server, cli], suite: 'accounts', env: serving_env, timeout: 600)

account_window_env = window_env
account_window_env.set('PYTHONPATH',
  meson.project_source_root() / 'tests/server', meson.project_source_root() / 'tests/window')

test('accounts-window', system_python, args: [files('test_window.py'), meson.project_build_root()],
  depends: [programs, server, sync_device], suite: ['accounts', 'window'], env: account_window_env,
  timeout: 900, priority: 10)
