on_display = find_program('../window/on-display')

rig_dep = declare_dependency(
  link_with: static_library('rh-test-rig', 'rig.c', dependencies: [app_dep, support_dep]),
  dependencies: [app_dep, support_dep],
)

benchmark('frames', on_display,
  args: executable('bench-frames', 'bench-frames.c', dependencies: rig_dep),
  env: test_env, timeout: 600)

empty_window = executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)

test('study', on_display, args: executable('test-study', 'test-study.c', dependencies: rig_dep),
  suite: 'app', env: test_env, protocol: 'tap', timeout: 300)

test('progress', on_display,
  args: executable('test-progress', 'test-progress.c', dependencies: rig_dep),
  suite: 'app', env: test_env, protocol: 'tap', timeout: 120)

test('home', on_display, args: executable('test-home', 'test-home.c', dependencies: rig_dep),
  suite: 'app', env: test_env, protocol: 'tap', timeout: 120)

benchmark('deals', on_display,
  args: executable('bench-deals', 'bench-deals.c', dependencies: rig_dep),
  env: test_env, timeout: 600)

test('family', on_display, args: executable('test-family', 'test-family.c', dependencies: rig_dep),
  suite: 'app', env: test_env, protocol: 'tap', timeout: 120)

test('shell', on_display, args: executable('test-shell', 'test-shell.c', dependencies: rig_dep),
  suite: 'app', env: test_env, protocol: 'tap', timeout: 240)

# In the suite 'window' too, which the newest GTK always runs.
test('label-stack', on_display,
  args: executable('test-label-stack', 'test-label-stack.c', dependencies: rig_dep),
  suite: ['app', 'window'], env: test_env, protocol: 'tap', timeout: 120)

test('sprite-cache', on_display,
  args: executable('test-sprite-cache', 'test-sprite-cache.c', dependencies: rig_dep),
  suite: 'app', env: test_env, protocol: 'tap', timeout: 120)

bench_profile = executable('bench-profile', 'bench-profile.c',
  dependencies: [rig_dep, progress_fixture_dep])
benchmark('profile', on_display, args: bench_profile, env: test_env, timeout: 600)

test_layout = executable('test-layout', 'test-layout.c', dependencies: rig_dep)
# The last is in English.
foreach name, setting : {'de': 'LANGUAGE=de', 'es': 'LANGUAGE=es', 'rtl': 'RH_RIGHT_TO_LEFT=1'}
  test('layout-' + name, on_display, args: ['env', setting, test_layout],
    suite: 'app', env: test_env, protocol: 'tap', timeout: 300)
endforeach

subdir('games/klondike')
subdir('games/station-master')

test('play', on_display,
  args: executable('test-play', 'test-play.c', dependencies: [rig_dep, explorer_dep]),
  suite: 'app', env: test_env, protocol: 'tap', timeout: 120)

# It spends its time waiting, so it starts first.
test('slow-link', on_display,
  args: executable('test-slow-link', 'test-slow-link.c',
    dependencies: [klondike_seat_dep, explorer_dep]),
  suite: 'app', env: test_env, protocol: 'tap', timeout: 240, priority: 10)

test('tables', on_display, args: executable('test-tables', 'test-tables.c', dependencies: rig_dep),
  suite: 'app', env: test_env, protocol: 'tap', timeout: 240)

test('toasts', on_display,
  args: executable('test-toasts', 'test-toasts.c', dependencies: rig_dep,
    link_args: '-Wl,--wrap=rh_ask_file,--wrap=rh_export_write_async'),
  suite: 'app', env: test_env, protocol: 'tap', timeout: 120)
