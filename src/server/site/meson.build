web_source = meson.project_source_root() / 'src' / 'web'

server_sources += custom_target('site-resources',
  input: meson.project_source_root() / 'data' / 'icons' / 'app.svg',
  output: 'site-resources.c',
  depfile: 'site-resources.d',
  command: [find_program('embed.py'), find_program('glib-compile-resources'), '@INPUT@', '@OUTPUT@',
    '@DEPFILE@', web_source / 'client', web_source / 'render', web_source / 'words'],
)
server_sources += files('asset.c', 'bundle.c', 'covers.c', 'page.c', 'site.c', 'stages.c')
server_deps += words_dep
