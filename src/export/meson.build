export_deps = [
  page_dep, words_dep, review_dep, draw_dep, math_dep,
  dependency('cairo-svg', include_type: 'system'),
]

export_lib = static_library('rh-export',
  files(
    'export.c',
    'film.c',
    'gallery.c',
    'jot.c',
    'overview.c',
    'packer.c',
    'packs.c',
    'page.c',
    'picture.c',
    'plain-text.c',
    'reel.c',
    'scores.c',
    'script.c',
    'source.c',
    'svg.c',
    'take.c',
    'transcript.c',
    'writer.c',
  ),
  dependencies: export_deps,
)

export_dep = declare_dependency(link_with: export_lib, dependencies: export_deps)
