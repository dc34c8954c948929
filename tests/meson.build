test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  # Without this, LeakSanitizer misses leaked GObjects.
  'G_SLICE': 'always-malloc',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': 'en',
  'RH_SOURCE_DIR': meson.project_source_root(),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
})

# cairo 1.16 leaks each group that is drawn into an SVG. Other tests catch our own cairo leaks.
svg_env = test_env
svg_env.set('LSAN_OPTIONS',
  'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan-svg.supp')

subdir('support')
subdir('engine')
subdir('games/station-master')
subdir('games/klondike')
subdir('games/wizard')
subdir('games/spellgrid')
subdir('generic')
subdir('store')
subdir('log')
subdir('games/patience')
subdir('progress')
subdir('session')
subdir('fuzz')
subdir('draw')
subdir('control')
subdir('review')
subdir('export')
subdir('cli')
subdir('app')
subdir('sound')
subdir('window')
subdir('stage')
subdir('server')
subdir('tables')
subdir('online')
subdir('accounts')
subdir('browser')
subdir('packaging')
