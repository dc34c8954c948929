accounts_env = serving_env
sync_device = executable('device', 'device.c', dependencies: account_dep)

foreach name : ['auth', 'devices', 'sync']
  test('accounts-' + name, system_python,
    args: [files('test_' + name + '.py'), meson.project_build_root()],
    depends: [server, cli, sync_device], suite: 'accounts', env: accounts_env, timeout: 900)
endforeach

test('accounts-login', executable('test-login', 'test-login.c', dependencies: account_dep),
  suite: 'accounts', env: test_env, protocol: 'tap')
