- load_state: |
    {"choiceThreads":{"2":{"callstack":[{"cPath":"stall.1","idx":5,"exp":false,"type":0,"temp":{"ware":"^figs"}}],"threadIndex":2,"previousContentObject":"stall.1.4"},"3":{"callstack":[{"cPath":"square.0","idx":14,"exp":false,"type":0,"temp":{}}],"threadIndex":3,"previousContentObject":"square.0.13"}},"callstackThreads":{"threads":[{"callstack":[{"exp":false,"type":0,"temp":{}}],"threadIndex":0,"previousContentObject":"square.0.14"}],"threadCounter":3},"variablesState":{},"evalStack":[],"outputStream":["^Square.","\n"],"currentChoices":[{"text":"Buy","index":0,"originalChoicePath":"stall.1.5","originalThreadIndex":2,"targetPath":"stall.1.c-0"},{"text":"Leave","index":0,"originalChoicePath":"square.0.14","originalThreadIndex":3,"targetPath":"square.0.c-0"}],"visitCounts":{},"turnIndices":{},"turnIdx":-1,"storySeed":7,"previousRandom":0,"inkSaveVersion":8,"inkFormatVersion":19}
- choices: [Buy, Leave]
- choose: 1
- play: Some figs.
