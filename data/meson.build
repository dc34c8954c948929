subdir('station-master')
subdir('klondike')
