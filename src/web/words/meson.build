web_messages = custom_target('web-messages',
  output: 'messages.c',
  depfile: 'messages.d',
  command: [find_program('list-messages.py'), find_program('xgettext'), '@OUTPUT@', '@DEPFILE@'],
)

words_lib = static_library('rh-web-words', 'words.c', web_messages, dependencies: engine_dep)
words_dep = declare_dependency(link_with: words_lib, dependencies: engine_dep)
