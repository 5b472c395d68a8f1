{"harbour" !? "ARB"}
