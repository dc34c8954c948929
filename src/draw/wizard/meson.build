wizard_painter_lib = static_library('rh-wizard-painter',
  files(
    'art.c', 'hands.c', 'layout.c', 'middle.c', 'painter.c', 'paper.c', 'plates.c', 'sheet.c',
    'summary.c', 'trick.c',
  ),
  dependencies: cards_dep,
)
painter_deps += declare_dependency(link_with: wizard_painter_lib, dependencies: cards_dep)
