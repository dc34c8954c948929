foreach name : ['deck', 'painter', 'motion']
  test('klondike-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [draw_dep, klondike_fixture_dep]),
    suite: 'klondike', env: test_env, protocol: 'tap', timeout: 120)
endforeach
