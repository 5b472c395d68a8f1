Light/* never shown */house
