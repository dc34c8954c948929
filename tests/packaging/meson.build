test('packaging', system_python, args: [files('test_packaging.py'), meson.project_build_root()],
  depends: programs, suite: 'packaging', env: window_env, timeout: 300)

test('languages', system_python, args: [files('test_languages.py'), meson.project_build_root()],
  depends: programs, suite: 'packaging', env: window_env, timeout: 300)

test('layers', system_python, args: files('test_layers.py'), suite: 'packaging')

test('unused', system_python, args: [files('test_unused.py'), meson.project_build_root()],
  depends: programs, suite: 'packaging')
