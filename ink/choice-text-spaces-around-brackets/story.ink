* [  Padded  ]
* Go [on] home
- End.
