app_sources = files(
  'announce.c',
  'application.c',
  'game-page.c',
  'home/course-page.c',
  'home/game-card.c',
  'home/home-page.c',
  'home/level-map.c',
  'home/level-results.c',
  'launch-actions.c',
  'launcher.c',
  'library/library-page.c',
  'library/summary-row.c',
  'navigator.c',
  'new-game-dialog.c',
  'preferences.c',
  'progress/awards.c',
  'progress/calendar.c',
  'progress/challenges-page.c',
  'progress/daily-row.c',
  'progress/occasion-bar.c',
  'progress/parts.c',
  'progress/profile-page.c',
  'progress/progress.c',
  'progress/statistics.c',
  'progress/transfer.c',
  'progress/trend-chart.c',
  'registry.c',
  'resume.c',
  'rules-window.c',
  'save-banner.c',
  'services.c',
  'settings.c',
  'shortcuts-window.c',
  'study/chart.c',
  'study/drill.c',
  'study/export.c',
  'study/game-summary.c',
  'study/narration-rows.c',
  'study/narration.c',
  'study/reviews.c',
  'study/study-page.c',
  'study/study-transport.c',
  'study/timeline.c',
  'study/trial-bar.c',
  'study/variation-list.c',
  'widgets/helpers.c',
  'widgets/level-row.c',
  'widgets/option-row.c',
  'widgets/remark-list.c',
  'widgets/remark-view.c',
  'widgets/scoreboard.c',
  'widgets/split.c',
  'widgets/thumbnail.c',
  'widgets/toast.c',
  'window.c',
)

subdir('board')
subdir('play')

# Each game's folder adds its table to the sources.
subdir('games/station-master')
subdir('games/klondike')
subdir('games/wizard')
subdir('games/spellgrid')

app_deps = [session_dep, review_dep, draw_dep, export_dep, sound_dep, gtk_dep, adwaita_dep]
app_lib = static_library('rh-app', app_sources, dependencies: app_deps)
app_dep = declare_dependency(link_with: app_lib, link_whole: ui_lib, dependencies: app_deps)

roundhouse = executable('roundhouse', 'main.c', dependencies: app_dep, install: true)
