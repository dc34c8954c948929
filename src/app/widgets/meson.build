app_sources += files(
  'helpers.c',
  'illustration.c',
  'label-stack.c',
  'level-row.c',
  'option-row.c',
  'paged-window.c',
  'remark-list.c',
  'remark-view.c',
  'scoreboard.c',
  'split.c',
  'thumbnail.c',
  'toast.c',
)
