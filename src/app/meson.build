app_sources = files(
  'announce.c',
  'application.c',
  'game-page-actions.c',
  'game-page.c',
  'grab-guard.c',
  'launch-actions.c',
  'launcher.c',
  'leak-guard.c',
  'navigator.c',
  'new-game-dialog.c',
  'next-deal.c',
  'preferences.c',
  'rules-window.c',
  'save-banner.c',
  'services.c',
  'settings.c',
  'shortcuts-window.c',
  'stock-theme.c',
  'window.c',
)
app_sources += gnome.compile_resources('stock-theme-resources', 'stock-theme.gresource.xml',
  c_name: 'rh_blank_theme', extra_args: '--manual-register')

subdir('account')
subdir('board')
subdir('home')
subdir('hosting')
subdir('library')
subdir('online')
subdir('play')
subdir('progress')
subdir('study')
subdir('widgets')

app_deps = [account_dep, net_dep, review_dep, control_dep, export_dep, sound_dep, gtk_dep,
  adwaita_dep, qrencode_dep]
app_lib = static_library('rh-app', app_sources, dependencies: app_deps)
app_dep = declare_dependency(link_with: app_lib, link_whole: ui_lib, dependencies: app_deps)

roundhouse = executable('roundhouse', 'main.c', dependencies: app_dep, install: true)
