sound_deps = [glib_dep, math_dep, dependency('gmodule-no-export-2.0', include_type: 'system')]

# Only its headers: the player loads the library when it is first needed.
pulse_headers = dependency('libpulse-simple', include_type: 'system').partial_dependency(
  compile_args: true, includes: true)

sound_lib = static_library('rh-sound', files('clip.c', 'effects.c', 'mixer.c', 'player.c'),
  include_directories: src_include,
  dependencies: [sound_deps, pulse_headers],
)
sound_dep = declare_dependency(link_with: sound_lib, include_directories: src_include,
  dependencies: sound_deps)
