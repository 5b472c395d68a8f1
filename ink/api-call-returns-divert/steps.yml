- call: exit
  value: inn.cellar
