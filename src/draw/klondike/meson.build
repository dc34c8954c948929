klondike_painter_lib = static_library('rh-klondike-painter',
  files(
    'cascade.c',
    'choreography.c',
    'compose.c',
    'cover.c',
    'labels.c',
    'layout.c',
    'markings.c',
    'overlay.c',
    'painter.c',
  ),
  dependencies: cards_dep,
)
painter_deps += declare_dependency(link_with: klondike_painter_lib, dependencies: cards_dep)
