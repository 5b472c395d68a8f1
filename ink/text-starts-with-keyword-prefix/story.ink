VARIOUS birds sang.
LISTEN closely.
CONSTANT rain fell.
EXTERNALLY calm.
