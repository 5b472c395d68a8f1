- continue: Doors close.
- switch_flow: porter
- jump: porter
- continue: Doors close.
- switch_flow: ""
- play: |
    Ada steps out.
    Roof.
- switch_flow: porter
- play: |
    Bo steps out.
    Cellar.
