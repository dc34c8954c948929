foreach name : ['position']
  test('klondike-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [klondike_dep, support_dep]),
    suite: 'klondike', env: test_env, protocol: 'tap')
endforeach
