- switch_flow: other
- jump: side
- continue: Aside.
- load_state: |
    {"callstackThreads":{"threads":[{"callstack":[{"cPath":"main","idx":2,"exp":false,"type":0}],"threadIndex":0,"previousContentObject":"main.1"}],"threadCounter":0},"variablesState":{},"evalStack":[],"outputStream":["^One.","\n"],"currentChoices":[],"visitCounts":{},"turnIndices":{},"turnIdx":-1,"storySeed":7,"previousRandom":0,"inkSaveVersion":8,"inkFormatVersion":19}
- switch_flow: ""
- play: Two.
