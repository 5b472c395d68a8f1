* [Cut] {"ab" - "b"}
