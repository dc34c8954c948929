export_deps = [render_dep, review_dep, draw_dep, math_dep, dependency('cairo-svg', include_type: 'system')]

export_resources = gnome.compile_resources('export-resources', 'export.gresource.xml',
  c_name: 'rh_export',
)

export_lib = static_library('rh-export',
  files(
    'export.c',
    'frames.c',
    'packer.c',
    'page.c',
    'page-parts.c',
    'picture.c',
    'plain-text.c',
    'source.c',
    'transcript.c',
    'writer.c',
  ),
  export_resources,
  dependencies: export_deps,
)

export_dep = declare_dependency(link_with: export_lib, dependencies: export_deps)
