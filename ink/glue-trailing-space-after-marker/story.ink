salt <>  
and <> pepper <>	
mill
