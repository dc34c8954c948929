# In the order shown to players. Each is the file of that name.
patience_ids = [
  'freecell', 'spider', 'pyramid', 'tripeaks', 'golf', 'yukon', 'canfield', 'forty-thieves',
  'bakers-game', 'eight-off', 'seahaven-towers', 'forecell', 'penguin', 'beleaguered-castle',
  'streets-and-alleys', 'siegecraft', 'stronghold', 'bakers-dozen', 'spanish-patience',
  'king-albert', 'raglan', 'somerset', 'flower-garden', 'double-klondike', 'gargantua',
  'easthaven', 'gypsy', 'josephine', 'forty-and-eight', 'fortunes-favor', 'russian', 'alaska',
  'australian', 'scorpion', 'wasp', 'spiderette', 'will-o-the-wisp', 'simple-simon', 'mrs-mop',
  'eagle-wing', 'four-seasons', 'la-belle-lucie', 'fan', 'cruel', 'bristol', 'crescent',
  'fourteen', 'aces-up', 'black-hole', 'worm-hole', 'all-in-a-row', 'montana', 'calculation',
  'sir-tommy', 'grandfathers-clock', 'patience',
]

patience_files = []
patience_entries = []
foreach id : patience_ids
  patience_files += files(id + '.json')
  patience_entries += '<file>@0@.json</file>'.format(id)
endforeach

patience_index = custom_target(
  input: patience_files,
  output: 'patience-index.c',
  command: [find_program('index.py'), '@INPUT@'],
  capture: true,
)

# Read through rh_pt_data_get_resource(), so it needs no registering.
patience_resources = gnome.compile_resources('patience-resources',
  configure_file(input: 'patience.gresource.xml.in', output: 'patience.gresource.xml',
    configuration: {'GAMES': ''.join(patience_entries)}),
  c_name: 'rh_pt_data',
)
