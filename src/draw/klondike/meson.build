klondike_painter_lib = static_library('rh-klondike-painter', files('painter.c', 'table.c'),
  dependencies: solitaire_painter_dep,
)
painter_deps += declare_dependency(link_with: klondike_painter_lib, dependencies: solitaire_painter_dep)
