spellgrid_art = files(
  'art.c',
  'golems.c',
  'heroes.c',
  'moths.c',
  'owls.c',
  'pen.c',
  'props.c',
  'spells.c',
  'terrain.c',
  'toads.c',
)
