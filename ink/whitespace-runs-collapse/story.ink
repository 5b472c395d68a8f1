wide    gap	tab 	 mixed
