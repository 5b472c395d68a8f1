Dawn. # cold
Noon. # hot
