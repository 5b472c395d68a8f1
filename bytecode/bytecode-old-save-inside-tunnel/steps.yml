- load_state: |
    {"callstackThreads":{"threads":[{"callstack":[{"cPath":"day","idx":7,"exp":false,"type":0},{"cPath":"cave","idx":3,"exp":false,"type":0,"temp":{"depth":3}}],"threadIndex":0,"previousContentObject":"cave.2"}],"threadCounter":0},"variablesState":{"bag":{"list":{"bag.rope":1,"bag.map":3}}},"evalStack":[],"outputStream":["^Dark.","\n"],"currentChoices":[],"visitCounts":{},"turnIndices":{},"turnIdx":-1,"storySeed":7,"previousRandom":0,"inkSaveVersion":8,"inkFormatVersion":19}
- save: again
- restart: true
- load: again
- play: |
    Depth 3.
    Out, with rope, map but no lamp.
