page_resources = gnome.compile_resources('page-resources', 'page/page.gresource.xml',
  c_name: 'rh_page',
)

page_dep = declare_dependency(
  link_with: static_library('rh-page', page_resources, dependencies: gio_dep),
  sources: page_resources[1],
  include_directories: include_directories('.'),
)
