# Read through rh_sg_data_get_resource(), so it needs no registering.
spellgrid_resources = gnome.compile_resources('spellgrid-resources',
  'spellgrid.gresource.xml',
  c_name: 'rh_sg_data',
)
