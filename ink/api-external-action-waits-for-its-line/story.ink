EXTERNAL thunder()
Lightning.
~ thunder()
Rain.
