# The renderer, for the server to serve and for exported pages to hold: rh_render_get_resource().
render_resources = gnome.compile_resources('render-resources', 'render/render.gresource.xml',
  source_dir: 'render',
  c_name: 'rh_render',
)

render_dep = declare_dependency(
  link_with: static_library('rh-render', render_resources, dependencies: dependency('gio-2.0')),
  sources: render_resources[1],
  include_directories: include_directories('.'),
)
