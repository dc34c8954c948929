subdir('art')
spellgrid_painter_lib = static_library('rh-spellgrid-painter',
  files(
    'badges.c', 'board.c', 'hand.c', 'layout.c', 'legend.c', 'motion.c', 'painter.c', 'tags.c',
    'tiles.c', 'words.c',
  ),
  spellgrid_art,
  dependencies: cards_dep,
)
painter_deps += declare_dependency(link_with: spellgrid_painter_lib, dependencies: cards_dep)
