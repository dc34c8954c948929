configure_file(
  input: 'roundhouse-cli.6.in',
  output: 'roundhouse-cli.6',
  configuration: {'VERSION': meson.project_version()},
  install_dir: get_option('mandir') / 'man6',
)

install_data('completion.bash',
  rename: 'roundhouse-cli',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
