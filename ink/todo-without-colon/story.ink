TODO write this scene
Text.
