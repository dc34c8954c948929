ui_lib = static_library('rh-ui',
  gnome.compile_resources('resources', 'roundhouse.gresource.xml', c_name: 'rh_ui'),
  dependencies: gio_dep,
)
