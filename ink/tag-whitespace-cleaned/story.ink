Hum. #   low	  note  
