- load_state: |
    {"flows":{"DEFAULT_FLOW":{"callstack":{"threads":[{"callstack":[{"exp":false,"type":0}],"threadIndex":0,"previousContentObject":"main.0.7"}],"threadCounter":1},"outputStream":["^Main.","\n"],"choiceThreads":{"1":{"callstack":[{"cPath":"main.0","idx":7,"exp":false,"type":0}],"threadIndex":1,"previousContentObject":"main.0.6"}},"currentChoices":[{"text":"Stay","index":0,"originalChoicePath":"main.0.7","originalThreadIndex":1,"targetPath":"main.0.c-0"}]},"other":{"callstack":{"threads":[{"callstack":[{"cPath":"side","idx":2,"exp":false,"type":0}],"threadIndex":0,"previousContentObject":"side.1"}],"threadCounter":0},"outputStream":["^Side one.","\n"],"currentChoices":[]}},"currentFlowName":"other","variablesState":{},"evalStack":[],"visitCounts":{},"turnIndices":{},"turnIdx":0,"storySeed":7,"previousRandom":0,"inkSaveVersion":9,"inkFormatVersion":20}
- continue: Side two.
- switch_flow: ""
- choices: [Stay]
- choose: 1
- play: Stayed.
