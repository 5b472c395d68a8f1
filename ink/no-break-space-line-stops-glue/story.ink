salt<>
 
mill
