klondike_seat_dep = declare_dependency(
  link_with: static_library('rh-klondike-seat', 'seat.c', dependencies: rig_dep),
  dependencies: rig_dep,
)

foreach name : ['gestures', 'commands']
  test('klondike-' + name, on_display,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: klondike_seat_dep),
    suite: 'klondike', env: test_env, timeout: 240)
endforeach

benchmark('klondike-drag', on_display,
  args: executable('bench-drag', 'bench-drag.c', dependencies: klondike_seat_dep),
  suite: 'klondike', env: test_env, timeout: 600)
