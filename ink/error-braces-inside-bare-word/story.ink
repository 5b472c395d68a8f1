{lantern{2}}
