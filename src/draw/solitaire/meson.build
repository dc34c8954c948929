solitaire_painter_lib = static_library('rh-solitaire-painter',
  files(
    'cascade.c',
    'choreography.c',
    'compose.c',
    'fitting.c',
    'labels.c',
    'layout.c',
    'markings.c',
    'overlay.c',
    'painter.c',
    'plan.c',
    'table.c',
  ),
  dependencies: cards_dep,
)
solitaire_painter_dep = declare_dependency(link_with: solitaire_painter_lib, dependencies: cards_dep)
