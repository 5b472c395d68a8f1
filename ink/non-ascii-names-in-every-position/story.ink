LIST цвет = (синий), алый
VAR путь = -> café.entrée
-> путь(2)
== café
= entrée(größe)
~ temp ποσό = größe + 1
- (метка) {ποσό} {цвет + 1} {café.entrée.метка}
-> END
