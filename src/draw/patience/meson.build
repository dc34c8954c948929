patience_painter_lib = static_library('rh-patience-painter', files('painter.c', 'table.c'),
  dependencies: solitaire_painter_dep,
)
painter_deps += declare_dependency(link_with: patience_painter_lib, dependencies: solitaire_painter_dep)
