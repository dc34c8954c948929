cards_lib = static_library('rh-cards',
  files(
    'ace.c',
    'art.c',
    'backgrounds.c',
    'backs.c',
    'card.c',
    'costumes.c',
    'court.c',
    'heads.c',
    'headwear.c',
    'names.c',
    'regalia.c',
    'symbols.c',
  ),
  dependencies: scene_dep,
)
cards_dep = declare_dependency(link_with: cards_lib, dependencies: scene_dep)
