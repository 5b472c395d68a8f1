- load_state: |
    {"callstackThreads":{"threads":[{"callstack":[{"cPath":"0","idx":2,"exp":false,"type":0}],"threadIndex":0,"previousContentObject":"0.1"}],"threadCounter":0},"variablesState":{},"evalStack":[],"outputStream":["^One.","\n"],"currentChoices":[],"visitCounts":{},"turnIndices":{},"turnIdx":-1,"storySeed":7,"previousRandom":0,"inkSaveVersion":7,"inkFormatVersion":19}
  error: true
- continue: One.
