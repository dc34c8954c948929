# Read through rh_wz_data_get_resource(), so it needs no registering.
wizard_resources = gnome.compile_resources('wizard-resources',
  'wizard.gresource.xml',
  c_name: 'rh_wz_data',
)
