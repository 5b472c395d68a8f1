\{not logic\}
