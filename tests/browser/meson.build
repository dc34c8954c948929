test('browser-site', system_python, args: [files('test_site.py'), meson.project_build_root()],
  depends: [server, translations], suite: 'browser', env: serving_env, timeout: 120)

browser_env = window_env
browser_env.set('PYTHONPATH', meson.project_source_root() / 'tests/online',
  meson.project_source_root() / 'tests/window')

# Node is found when the tests run, so that building needs none.
env_program = find_program('env')

foreach name : ['firefox', 'lobby', 'render', 'solitaire', 'survival', 'table', 'together']
  test('browser-' + name, env_program,
    args: ['node', files('test-' + name + '.mjs'), meson.project_build_root()],
    depends: programs, suite: 'browser', env: browser_env, timeout: 600, priority: 10)
endforeach

benchmark('browser', env_program, args: ['node', files('bench.mjs'), meson.project_build_root()],
  depends: server, env: browser_env, timeout: 900)
