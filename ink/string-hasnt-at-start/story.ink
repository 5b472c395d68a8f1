{"harbour" !? "har"} {"harbour" !? "harbour"}
