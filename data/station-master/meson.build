# Read through rh_sm_data_get_resource(), so it needs no registering.
station_master_resources = gnome.compile_resources('station-master-resources',
  'station-master.gresource.xml',
  c_name: 'rh_sm_data',
)
